"""The names that people tap to come in, so that each is the same member on any device, week after week."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace
from pydantic import Field
from typing_extensions import TypedDict

from app.engine.rules.action import anytime
from app.engine.rules.commands import Command, Dismiss
from app.engine.rules.events import Dismissed, Entry, Event, FeatureEvent
from app.engine.rules.fields import Name
from app.engine.rules.format import AnyFormat
from app.engine.rules.inputs import Inputs
from app.engine.rules.names import likeness
from app.engine.rules.plugin import RulesPlugin, Slice
from app.engine.rules.refusal import Malformed, Refused
from app.engine.rules.seen import Seen, ViewPart
from app.engine.rules.state import AnyShow
from app.people.rules.events import Merged, Unmerged
from app.people.rules.known_names import KnownNames
from app.words.message import crew_message, message

MAX_NAMES = 200
"""On the roster. As many again are remembered of those who were taken off it."""

_twice = message("roster.twice", "{name} is on the list twice. Add an initial to tell them apart.")
_listed = crew_message("roster.listed", "{name} is on the class list. Take them off it first.")


class Listed(Struct, frozen=True):
    """They become a member, under this `id`, when they first tap their name."""

    id: str
    name: str
    left: bool = False
    """Taken off the roster. If their name is put back, they are the same person."""
    merged_into: str | None = None

    @property
    def member(self) -> str:
        return self.merged_into or self.id


_STATE: Slice[tuple[Listed, ...]] = Slice("roster", tuple[Listed, ...], ())
ever_listed = _STATE.of


def roster_of(show: AnyShow) -> list[Listed]:
    return [person for person in ever_listed(show) if not person.left]


class RosterSet(FeatureEvent, frozen=True, tag="roster_set"):
    people: tuple[Listed, ...]


class SetRoster(Command, tag="set_roster"):
    """Replaces the names that people tap to come in. A name that was on it before is the same person."""

    reads_books = True
    names: Annotated[list[Name], Field(max_length=MAX_NAMES)]


def check_names(names: Sequence[str]) -> None:
    looks = list(map(likeness, names))
    for name, look in zip(names, looks, strict=True):
        if looks.count(look) > 1:
            raise Malformed(_twice(name=name))


def listing(show: AnyShow, names: Sequence[str], inputs: Inputs) -> RosterSet:
    """Somebody who has already joined under one of the names keeps what they have."""
    check_names(names)
    before = {likeness(person.name): person for person in ever_listed(show)}
    taken = {person.member for person in before.values()}
    now: dict[str, Listed] = {}
    for name in names:
        if person := before.pop(look := likeness(name), None):
            now[look] = replace(person, name=name, left=False)
        else:
            member = inputs.books.members_named.get(look)
            now[look] = Listed(member.id if member and member.id not in taken else inputs.new_id(), name)
            taken.add(now[look].id)
    gone = [replace(person, left=True) for person in before.values()]
    return RosterSet((*now.values(), *gone[:MAX_NAMES]))


def _set_roster(show: AnyShow, command: SetRoster, inputs: Inputs) -> list[Event]:
    return [listing(show, command.names, inputs)]


def _review(
    game: AnyFormat, show: AnyShow, command: Command, happened: Sequence[Event], inputs: Inputs
) -> Sequence[Event]:
    """Removing a member deletes their answers, which for a pupil are a whole term's."""
    if isinstance(command, Dismiss):
        for person in roster_of(show):
            if person.member == command.contestant:
                raise Refused("on_roster", _listed(name=person.name))
    return happened


def _evolve(show: AnyShow, event: Event, entry: Entry) -> AnyShow:
    people = ever_listed(show)
    match event:
        case RosterSet():
            people = event.people
        case Dismissed():
            people = tuple(person for person in people if person.id != event.contestant)
        case Merged():
            people = tuple(
                replace(p, merged_into=event.person.id) if p.member == event.contestant else p for p in people
            )
        case Unmerged():
            people = tuple(replace(p, merged_into=None) if p.id == event.person.id else p for p in people)
        case _:
            return show
    return _STATE.put(show, people)


def _copied(show: AnyShow) -> list[Event]:
    people = tuple(Listed(person.id, person.name) for person in roster_of(show))
    return [RosterSet(people)] if people else []


class RosterFields(TypedDict):
    """`roster` is how many names are on it."""

    roster: int


def _fields(seen: Seen) -> RosterFields:
    return {"roster": len(roster_of(seen.show))}


RULES = RulesPlugin(
    state=_STATE,
    events=(RosterSet,),
    actions=lambda game: [anytime(SetRoster, _set_roster, right="produce")],
    review=_review,
    evolve=_evolve,
    views=(ViewPart("console", _fields, "slices.roster", RosterFields),),
    copied=_copied,
    parts=(KnownNames(lambda show: {person.name: person.member for person in roster_of(show)}),),
)
