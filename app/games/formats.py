"""The games that Tossup can run."""

from app.games.high_rollers.format import HIGH_ROLLERS
from app.games.number_knockout.format import NUMBER_KNOCKOUT
from app.games.show.format import AnyFormat

FORMATS: dict[str, AnyFormat] = {game.name: game for game in (HIGH_ROLLERS, NUMBER_KNOCKOUT)}
