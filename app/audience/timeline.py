"""The show as the audience's phones have it: the same as the studio's, or held back to match a stream."""

import math
from collections import deque

from sqlalchemy import Connection, func, select

from app.audience.rules.state import Poll, audience_of
from app.engine.database import log, tables
from app.engine.rules.evolve import apply
from app.engine.rules.format import AnyFormat
from app.engine.rules.state import AnyShow

Past = list[tuple[float, AnyShow]]
"""States of a show in order, each with the time of its entry."""


def delay_ms(show: AnyShow) -> float:
    """A poll keeps the delay that it opened with, so the phones must not get ahead of one that still takes votes."""
    audience = audience_of(show)
    delay = audience.settings.delay_seconds * 1000
    for poll in (audience.question, audience.opinion):
        if poll and poll.delay_ms > delay and poll.ended_at is None:
            delay = poll.delay_ms
    return delay


def read_past(connection: Connection, game: AnyFormat, show: AnyShow, since: float) -> Past:
    """From the state that it was in at `since`."""
    entries = tables.log.c
    recent = (entries.show_id == show.id, entries.seq <= show.seq, entries.at > since)
    first = connection.scalar(select(func.min(entries.seq)).where(*recent)) or show.seq + 1
    past = [(since, log.load(connection, game, show.id, max(first - 1, 1)))]
    for entry in log.entries(connection, game, show.id, past[0][1].seq, show.seq):
        past.append((entry.at, apply(game, past[-1][1], entry)))
    return past


class Timeline:
    def __init__(self, show: AnyShow) -> None:
        self.shown = self._latest = show
        self._delay_ms = delay_ms(show)
        """Of the latest."""
        self._held: deque[tuple[float, AnyShow]] = deque()

    @property
    def delayed(self) -> bool:
        return bool(self._held or self._delay_ms)

    def add(self, at: float, show: AnyShow) -> None:
        before, self._latest, self._delay_ms = self._delay_ms, show, delay_ms(show)
        delay = max(before, self._delay_ms)
        self._held.append((at + delay if delay else 0, show))

    def go_back(self, past: Past) -> None:
        """For a room that has just loaded, and so knows only the present."""
        self._held.clear()
        self.shown = self._latest = past[0][1]
        self._delay_ms = delay_ms(self.shown)
        for at, show in past[1:]:
            self.add(at, show)

    def poll(self, id: int) -> Poll | None:
        """The latest that is known of it."""
        shows = (self._latest, *(show for _, show in reversed(self._held)), self.shown)
        return next((poll for show in shows if (poll := audience_of(show).poll(id))), None)

    def shown_from(self, game: AnyFormat, poll: Poll) -> float:
        """A vote from before then was not cast from a phone's screen."""
        on_phones = audience_of(game.views.seen_by(self.shown, None)).poll(poll.id)
        if poll.id > self.shown.seq or (on_phones and not on_phones.choices):
            return math.inf
        return poll.opens_at + poll.delay_ms if poll.held else 0

    def release(self, now: float) -> float | None:
        """Shows what is due, and returns when the next is."""
        while self._held and self._held[0][0] <= now:
            self.shown = self._held.popleft()[1]
        return self._held[0][0] if self._held else None
