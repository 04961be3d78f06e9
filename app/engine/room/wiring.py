"""What a node runs. `main.py` makes it, so that nothing below names a game or a feature."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Generic

from sqlalchemy import Table
from typing_extensions import TypeVar

from app.engine.database.plugin import StorePlugin
from app.engine.database.projection import Projection
from app.engine.database.tables import ENGINE_TABLES
from app.engine.rules.format import AnyFormat

Plugin = TypeVar("Plugin", bound=StorePlugin, covariant=True, default=StorePlugin)


@dataclass(frozen=True)
class Wiring(Generic[Plugin]):
    features: Sequence[Plugin]
    """Each comes after those that it imports."""
    games: Mapping[str, AnyFormat]
    """By name."""
    default_show: AnyFormat
    """For a new show that names no format, and for the demo."""
    default_casual: AnyFormat

    @cached_property
    def projection(self) -> Projection:
        return Projection(self.features)

    @property
    def tables(self) -> list[Table]:
        """The whole schema."""
        return sorted(
            chain(ENGINE_TABLES, *(feature.tables for feature in self.features)), key=lambda table: table.name
        )
