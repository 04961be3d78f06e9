"""The next few questions, held ready so that asking one needs no trip to the database."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from app.engine.database.errors import NotConfirmed
from app.engine.room.observers import Observer
from app.engine.room.room import Room
from app.engine.rules.commands import Command
from app.engine.rules.events import Event, QuestionUsed, RulesSet
from app.engine.rules.inputs import Inputs
from app.engine.rules.material import Question
from app.engine.rules.seen import ViewContext
from app.engine.rules.state import AnyShow
from app.questions.rules import BankChanged, RoundNamed, round_of
from app.questions.starter import starter_pack
from app.questions.store import deck


class QuestionQueue(Observer):
    def __init__(self, room: Room) -> None:
        self._game, self._store = room.game, room.store
        self._hand: deque[Question] = deque()
        self.unused = 0

    @property
    def next(self) -> Question | None:
        return self._hand[0] if self._hand else None

    async def supply(self, show: AnyShow, command: Command, inputs: Inputs) -> None:
        inputs.question = self.next

    def add_to_views(self, context: ViewContext) -> None:
        context.next_question, context.questions_left = self.next, self.unused

    async def prepare(self, show: AnyShow, happened: Sequence[Event]) -> bool:
        for event in happened:
            self._follow(event)
        if empty := self._game.questions.asked and not self._hand:
            await self._refill(show)
        return empty

    def _follow(self, event: Event) -> None:
        if isinstance(event, QuestionUsed) and self._hand and self._hand[0].id == event.question:
            self._hand.popleft()
            self.unused = max(self.unused - 1, 0)
        elif isinstance(event, QuestionUsed | BankChanged | RulesSet | RoundNamed):
            self._hand.clear()

    async def _refill(self, show: AnyShow) -> None:
        category = named.category if (named := round_of(show)) else None
        with suppress(NotConfirmed):  # `ask` is refused until a later try works.
            hand, self.unused = await self._store.read_for_room(
                deck.draw, show.id, self._game.questions.need_choices(show), category
            )
            if not hand:  # The producer has deleted everything.
                pack = starter_pack()
                hand = [pack[show.seq % len(pack)]]
            self._hand = deque(hand)
