"""Gathering what the rules need from outside to decide a command: the time, the dice, lags and the books."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from app.engine.clock import Clock
from app.engine.database.plugin import Lookup, StorePlugin, books_for
from app.engine.database.store import Store
from app.engine.room.observers import Observers
from app.engine.room.request import Request
from app.engine.room.seeds import ShowChance
from app.engine.rules import commands, controls
from app.engine.rules.format import AnyFormat
from app.engine.rules.inputs import Inputs, Reach
from app.engine.rules.parts import LATE_CALL_MS
from app.engine.rules.seats import SEATS, Pair, Seat, opponent
from app.engine.rules.seen import no_prize
from app.engine.rules.state import AnyShow
from app.engine.screens.studio import Studio


class RaceWatch:
    """What this node can vouch for in a race to the buzzer: which seats it hears itself, and who saw the start late."""

    def __init__(self, game: AnyFormat, studio: Studio, clock: Clock) -> None:
        self._game, self._studio, self._clock = game, studio, clock
        self._opens_at: float | None = None
        self._late_ms = Pair(0.0, 0.0)

    def shown(self, show: AnyShow) -> None:
        """Call it as a state goes to the screens. A slow commit or a lost notice can make that after the start."""
        race, now = self._game.clocks.race(show), self._clock.now()
        if race and race.opens_at != self._opens_at:
            self._opens_at = race.opens_at
            lags = (max(self._studio.fanout.lags_ms(show, seat, now), default=None) for seat in SEATS)
            late = (0 if lag is None else max(now + min(lag, race.max_lag_ms) - race.opens_at, 0) for lag in lags)
            self._late_ms = Pair(*late)

    def reach(self, show: AnyShow, seat: Seat) -> Reach:
        studio = self._studio
        elsewhere = studio.presence.remote_lags_ms(seat) and not studio.fanout.lags_ms(show, seat, self._clock.now())
        return Reach(bool(elsewhere), max(self._late_ms[seat] - self._late_ms[opponent(seat)], 0))

    def deadline(self, show: AnyShow) -> float | None:
        """Only a seat's own node knows that it has not pressed, so that node calls a lone press by the other.

        The rest look when the call is overdue, by which time it can only be opened again.
        """
        due, race = controls.deadline(self._game, show), self._game.clocks.race(show)
        if due is None or race is None or race.awaited is None:
            return due
        reach = self.reach(show, race.awaited)
        return due + (LATE_CALL_MS + 2 if reach.elsewhere else reach.late_ms)


def is_timed(show: AnyShow, request: Request) -> bool:
    return isinstance(request.command, commands.Tick) or show.seat_of(request.actor) is not None


@dataclass(frozen=True)
class InputSources:
    clock: Clock
    store: Store
    studio: Studio
    race: RaceWatch
    observers: Observers
    features: Sequence[StorePlugin]
    secret: str
    new_id: Callable[[], str]

    @cached_property
    def _reasons_to_read(self) -> list[Callable[[AnyShow, commands.Command], bool]]:
        return [feature.must_read for feature in self.features if feature.must_read]

    async def inputs_for(self, show: AnyShow, request: Request, command: commands.Command) -> Inputs:
        actor = request.actor
        inputs = Inputs(
            # A press or a deadline is judged as of its arrival, however long it then waited for the disk.
            now=min(request.arrived_at, self.clock.now()) if is_timed(show, request) else self.clock.now(),
            actor=actor,
            seat=show.seat_of(actor),
            chance=ShowChance(self.secret, show),
            new_id=self.new_id,
            default_prize=no_prize,
            lag_ms=self.studio.lag_ms,
            relay_ms=self.studio.presence.relay_ms,
            save_ms=self.store.save_ms,
            stalled_ms=request.stalled_ms,
            reach=partial(self.race.reach, show),
            board_lacks=self.studio.presence.board_lacks,
        )
        if request.measure:
            inputs.sender_lag_ms = request.measure.lag_ms
            if (pressed := command.pressed_at()) is not None:
                inputs.claimed_at = round(pressed + request.measure.offset_ms, 3)
        named = (actor.name,) if isinstance(command, commands.Rejoin) else command.people_named()
        if (
            command.reads_books
            or not all(map(show.person, named))
            or any(must_read(show, command) for must_read in self._reasons_to_read)
        ):
            inputs.books = await self.store.read_for_room(books_for, self.features, Lookup(show, command, named))
        await self.observers.supply(show, command, inputs)
        return inputs
