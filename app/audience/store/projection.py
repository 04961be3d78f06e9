"""What an entry of the log changes in the audience's tables, to be saved in the same transaction."""

from collections.abc import Iterator
from functools import partial

from app.audience.rules.events import MemberHidden, NameAllowed, PollClosed, PollEnded, TeamChosen, TeamsSet
from app.audience.rules.evolve import evolve_audience
from app.audience.rules.parts import play_along_of
from app.audience.rules.state import audience_of
from app.audience.store import members, merging, own_parts, polls, teams
from app.engine.database.plugin import Change, EventWrites
from app.engine.database.writer import Work
from app.engine.rules import events as e
from app.people.rules.events import Merged, Unmerged


def _ended(change: Change, ended: PollEnded) -> Iterator[Work]:
    """A poll can end in the entry that opens the next, so the show after it may no longer hold it."""
    show, entry = change.before, change.entry
    for event in entry.events:
        if isinstance(event, PollClosed | PollEnded) and event.poll == ended.poll:
            show = evolve_audience(show, event, entry.at)
    if poll := audience_of(show).poll(ended.poll):
        yield partial(polls.end, show.id, show.episode, poll)


def _came_to_play(change: Change, event: e.Joined | e.Seated | e.Adjusted) -> Iterator[Work]:
    if event.person.joined:
        yield partial(members.make_contestant, change.after.id, event.person.id)
    elif isinstance(event, e.Seated) and event.person.captain:
        yield partial(members.make_contestant, change.after.id, event.person.captain)


def _regrouped(change: Change, event: TeamsSet) -> Iterator[Work]:
    yield partial(teams.regroup, change.after.id, audience_of(change.before).teams, event.teams)


def _started(change: Change, event: e.Started) -> Iterator[Work]:
    if limit := play_along_of(change.game).most_members(change.before):
        yield partial(own_parts.check_size, change.after.id, limit, change.entry.at)


def _changing(change: Change, member: str, **values: object) -> list[Work]:
    return [partial(members.change, change.after.id, member, values)]


WRITES: EventWrites = {
    PollEnded: _ended,
    e.Joined | e.Seated | e.Adjusted: _came_to_play,
    TeamsSet: _regrouped,
    TeamChosen: lambda change, event: _changing(change, event.member, team=event.team),
    MemberHidden: lambda change, event: _changing(change, event.member, hidden=event.hidden),
    NameAllowed: lambda change, event: _changing(change, event.member, held=False),
    Merged: lambda change, event: [partial(merging.merge, change.after.id, event.contestant, event.person)],
    Unmerged: lambda change, event: [partial(merging.unmerge, change.after.id, event.person.id, event.kept.id)],
    e.Started: _started,
    e.Dismissed: lambda change, event: [partial(members.remove, change.after.id, event.contestant)],
}
