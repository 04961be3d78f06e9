"""Reading a show's house rules from what a host sent."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from app.games.material import MAX_AMOUNT
from app.games.refusal import Malformed

Money = Annotated[int, Meta(ge=0, le=MAX_AMOUNT // 100)]
"""Leaves room for the sums that a match makes of it."""


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    dice: Annotated[
        Literal["server", "entered"],
        Meta(title="Dice", description="Rolled by the server, or real dice whose faces the host types in."),
    ] = "server"


R = TypeVar("R", bound=HouseRules)


def amended(rules: R, changes: Mapping[str, Any]) -> R:
    known = rules.__struct_fields__
    for name in changes:
        if name not in known:
            raise Malformed(f"There is no house rule {name[:40]!a}. This game has: {', '.join(known)}.")
    try:
        return msgspec.convert({**msgspec.structs.asdict(rules), **changes}, type(rules))
    except (msgspec.ValidationError, UnicodeError) as error:
        reason = str(error).replace("`$.", "`").encode(errors="replace").decode()[:200]
        raise Malformed(f"That house rule cannot be used: {reason}.") from None
