"""The prizes that rows draw once the show's own list has run out, and handing them to a room's rules and views."""

import asyncio
from functools import partial

from app.engine.room.observers import Observer
from app.engine.room.room import Room
from app.engine.rules.commands import Command
from app.engine.rules.inputs import Inputs
from app.engine.rules.material import Prize
from app.engine.rules.seen import ViewContext
from app.engine.rules.state import AnyShow
from app.words.catalogue import catalogue, in_language
from app.words.languages import ENGLISH, LANGUAGES
from app.words.message import message

_PRIZES = (
    (message("prize.pocket_change", "Pocket Change"), 500),
    (message("prize.lucky_stack", "Lucky Stack"), 1_500),
    (message("prize.coffee_money", "Coffee Money"), 750),
    (message("prize.silver_purse", "Silver Purse"), 2_000),
    (message("prize.rainy_day_fund", "Rainy Day Fund"), 1_000),
    (message("prize.golden_purse", "Golden Purse"), 3_000),
    (message("prize.tip_jar", "Tip Jar"), 600),
    (message("prize.nest_egg", "Nest Egg"), 2_500),
    (message("prize.piggy_bank", "Piggy Bank"), 1_250),
    (message("prize.treasure_chest", "Treasure Chest"), 5_000),
    (message("prize.snake_eyes_special", "Snake Eyes Special"), 1_100),
    (message("prize.lucky_sevens", "Lucky Sevens"), 777),
    (message("prize.boxcar_bonus", "Boxcar Bonus"), 1_200),
)


def default_prize(n: int, language: str = ENGLISH) -> Prize:
    """The list goes round for ever. Its length is not a multiple of three, so no row always gets the best."""
    name, value = _PRIZES[n % len(_PRIZES)]
    return Prize(in_language(name(), language), value)


class DefaultPrizes(Observer):
    def __init__(self, room: Room) -> None:
        """The first deal names its prizes in the show's language, and should not wait for the file."""
        if (language := room.show.look.language) != ENGLISH and language in LANGUAGES:
            asyncio.get_running_loop().run_in_executor(None, catalogue, language)

    async def supply(self, show: AnyShow, command: Command, inputs: Inputs) -> None:
        inputs.default_prize = partial(default_prize, language=show.look.language)

    def add_to_views(self, context: ViewContext) -> None:
        context.default_prize = default_prize
