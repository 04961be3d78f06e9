"""Copying a show, deleting one, and erasing a person from one."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import msgspec
from sqlalchemy import Connection, Table

from app.audience.rules.state import audience_of
from app.engine.database import free_space, log, marks, shows
from app.engine.database.fates import Subject
from app.engine.database.store import REPORT_SECONDS, Store
from app.engine.database.writer import Work
from app.engine.room.messages import no_such_show
from app.engine.room.room import Room, new_id
from app.engine.room.rooms import Copy, Made, Rooms
from app.engine.rules import events
from app.engine.rules.commands import Abandon, Unseat
from app.engine.rules.format import AnyFormat
from app.engine.rules.refusal import NotFound, Refused
from app.engine.rules.seats import HOST, SERVER
from app.engine.rules.state import LOBBY, MATCH_OVER, AnyShow, Screens
from app.money.rules.currency import can_owe
from app.money.rules.fitting import own_amounts
from app.money.store import payouts
from app.money.store.claims import refuse_while_paying
from app.people.rules.erasing import Erase, mark_of
from app.shows import erasing
from app.shows import store as whole_shows
from app.words.catalogue import in_language
from app.words.message import crew_counted, crew_message

UNFINISHED_COPY_MS = 60 * 60_000

_erased = crew_message("erase.label", "Erased")
_owed = crew_counted(
    "money_owed", "{count} person is still owed money or a prize.", "{count} people are still owed money or prizes."
)
_in_play = crew_message("delete.in_play", "A match is being played in this show.")
_in_play_and = crew_message("delete.in_play_and_owed", "A match is being played in this show. {owed}")


def _inherited(game: AnyFormat, show: AnyShow, title: str) -> list[events.Event]:
    """The settings, and not what is on air."""
    screens = show.screens
    return [
        events.LookSet(title, show.look),
        events.ScreensSet(Screens(show_code=screens.show_code, show_odds=screens.show_odds, address=screens.address)),
        *(event for plugin in game.plugins for event in plugin.copied(show)),
    ]


async def copy(
    rooms: Rooms,
    room: Room,
    title: str | None,
    rehearsal: bool,
    alongside: Callable[[Made], Work],
) -> Made:
    """Of the show as it stood at one instant, whatever is done to it meanwhile. It is listed only once it is whole."""
    store, copy_id, loop = room.store, new_id(), asyncio.get_running_loop()

    def fill(connection: Connection) -> tuple[shows.Listing, AnyShow]:
        """One read lasts the whole copy, so it has a thread of its own. Each write waits for the one before."""
        if (original := shows.find(connection, room.show.id)) is None:
            raise NotFound(no_such_show())
        for work in whole_shows.copies(connection, rooms.wiring.tables, original.id, copy_id, rehearsal=rehearsal):
            asyncio.run_coroutine_threadsafe(store.bulk.save(copy_id, work), loop).result(REPORT_SECONDS)
        return original, log.load(connection, room.game, original.id)

    def finish(made: Made) -> Work:
        def work(connection: Connection) -> None:
            whole_shows.unmark(copy_id, connection)
            alongside(made)(connection)

        return work

    await store.bulk.save(copy_id, partial(whole_shows.mark, copy_id, room.clock.now() + UNFINISHED_COPY_MS))
    with store.bulk.importing():
        async with store.bulk.copying:
            original, show = await asyncio.to_thread(store.read_now, fill)
    title = title or await store.read(shows.unused_title, show.title)
    copied = Copy(
        copy_id, _inherited(room.game, show, title), (original.rehearsal_of or original.id) if rehearsal else None
    )
    rules = msgspec.structs.asdict(show.rules) | own_amounts(room.game, show)
    return await rooms.create(room.game, title, rules, rehearsal=rehearsal, alongside=finish, copy=copied)


async def _people_owed(room: Room, contestant: str | None) -> int:
    """What the match in play has awarded counts. Nothing is really owed in a rehearsal, or in points."""
    show = room.show
    if show.rehearsal or not can_owe(show):
        return 0
    everyone = await room.store.read(payouts.payouts, show.id, show.matches_started, contestant)
    return sum(payout["owed"] > 0 or payout["things_owed"] > 0 for payout in everyone)


async def refuse_if_owed(room: Room, contestant: str) -> None:
    if owed := await _people_owed(room, contestant):
        raise Refused("money_owed", _owed(count=owed))


async def refuse_if_unfinished(room: Room) -> None:
    """One `force` answers both, so one refusal names both."""
    in_play = room.show.play.phase not in (LOBBY, MATCH_OVER)
    if owed := await _people_owed(room, None):
        raise Refused("money_owed", _in_play_and(owed=_owed(count=owed)) if in_play else _owed(count=owed))
    if in_play:
        raise Refused("match_in_play", _in_play())


async def delete(rooms: Rooms, room: Room) -> None:
    show_id = room.show.id
    await room.store.bulk.save(
        show_id, partial(refuse_while_paying, show_id, None), partial(whole_shows.unlist, rooms.wiring.tables, show_id)
    )
    await rooms.forget(show_id)
    await sweep(rooms, room.clock.now())
    await free_space.give_back(room.store)


async def sweep(rooms: Rooms, now: float) -> None:
    """Clears away the rows of deleted shows and broken-off copies. What it misses, the next sweep finds."""
    store, tables = rooms.store, rooms.wiring.tables
    with suppress(Refused):
        for show_id in await store.read(whole_shows.to_sweep, now):
            while (table := await store.read(whole_shows.still_filled, tables, show_id)) is not None:
                await store.bulk.save(show_id, partial(whole_shows.delete_some, show_id, table))
            await store.bulk.save(show_id, partial(whole_shows.unmark, show_id))


async def erase(rooms: Rooms, room: Room, contestant: str) -> None:
    """The show's rehearsals know them only by name. Those go first, while a second try could still find it."""
    who = await room.store.read(erasing.subject, room.show.id, contestant, "")
    if not any(map(room.show.seat_holding, who.ids)):
        for rehearsal_id in await room.store.read(shows.rehearsals_of, room.show.id):
            for namesake in await room.store.read(erasing.namesakes, rehearsal_id, who.names):
                rehearsal = await rooms.get(rehearsal_id)
                await _unseat(rehearsal, namesake)
                await _erase(rooms.wiring.tables, rehearsal, namesake)
    await _erase(rooms.wiring.tables, room, contestant)
    await finish_erasures(rooms)


async def finish_erasures(rooms: Rooms) -> None:
    for mark, who in (await rooms.store.read(erasing.unfinished)).items():
        await _erase_the_rest(rooms.store, rooms.wiring.tables, who, mark)
    watched = [room.show for room in rooms if room.studio.fanout or room.studio.in_audience]
    await free_space.finish_erasures(
        rooms.store, "in_play" if any(map(_is_in_play, watched)) else "watched" if watched else "idle"
    )


def _is_in_play(show: AnyShow) -> bool:
    asking = any(poll.ended_at is None for poll in audience_of(show).polls)
    return show.paused_at is None and (asking or show.play.phase not in (LOBBY, MATCH_OVER))


async def _unseat(rehearsal: Room, contestant: str) -> None:
    if rehearsal.show.seat_holding(contestant) and rehearsal.show.match:
        await rehearsal.do(HOST, Abandon())
    if seat := rehearsal.show.seat_holding(contestant):
        await rehearsal.do(HOST, Unseat(seat=seat))


async def _erase(tables: Sequence[Table], room: Room, contestant: str) -> None:
    show, store = room.show, room.store
    label = in_language(_erased(), show.look.language) + mark_of(contestant)
    who = await store.read(erasing.subject, show.id, contestant, label)
    first, *later = erasing.in_pieces(await store.read(erasing.places, tables, who))
    mark = erasing.new_mark()
    await room.do(
        SERVER,
        Erase(contestants=tuple(sorted(who.ids)), label=label),
        [
            partial(refuse_while_paying, show.id, contestant),
            partial(erasing.rewrite, who, first),
            partial(erasing.run_statements, tables, who),
            partial(erasing.mark, mark, who) if later else free_space.note_erasure,
        ],
    )
    await _erase_the_rest(store, tables, who, mark)


async def _erase_the_rest(store: Store, tables: Sequence[Table], who: Subject, mark: str) -> None:
    """What did not fit in the first commit, and whatever was written between the look and that commit."""
    found = await store.read(erasing.places, tables, who)
    last: list[Work] = [partial(marks.remove, [mark]), free_space.note_erasure]
    if found:
        for piece in erasing.in_pieces(found):
            await store.bulk.save(who.show_id, partial(erasing.rewrite, who, piece))
        last.append(partial(erasing.run_statements, tables, who))
    await store.bulk.save(who.show_id, *last)
