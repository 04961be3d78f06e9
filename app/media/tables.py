"""The tables of pictures, sounds and videos. A file is kept in pieces, so that nothing need hold all of it."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, Text

from app.engine.database.fates import Copied, fate
from app.engine.database.tables import key, metadata, required, show_table

media = show_table(
    "media",
    key("id"),
    required("kind"),
    required("media_type"),
    required("size", BigInteger),
    Column("length_ms", Integer),
    required("whole", Boolean),  # Not while its pieces are being saved or deleted.
    required("aired", Boolean),  # Its question has been asked, so any key may fetch it.
    Column("sound", Text),  # Which of the show's sounds it replaces.
    required("kept_until", Double),  # Even if nothing uses it.
    Index("media_by_age", "kept_until"),
    info=fate(backed_up=True, copied=Copied(changed=lambda row: row | {"aired": False}), deleted="swept", erased=()),
)

media_pieces = show_table(
    "media_pieces",
    key("media"),
    key("number", Integer),
    required("data", LargeBinary),
    info=fate(backed_up=True, copied=True, deleted="swept", erased=(), at_a_time=2),
)


pictures = show_table(
    "pictures",
    key("id"),
    required("media_type"),
    required("data", LargeBinary),
    info=fate(backed_up=True, copied=True, deleted="swept", erased=(), at_a_time=2),
)


def media_column(name: str) -> Column[str]:
    """For another feature's table. A file is kept for as long as a row names it there."""
    return Column(name, Text, info={"names_media": True})


def media_columns() -> list[Column[str]]:
    return [column for table in metadata.tables.values() for column in table.c if "names_media" in column.info]
