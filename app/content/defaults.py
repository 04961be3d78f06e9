"""The prizes that rows draw once the show's own list has run out."""

from app.games.material import Prize

_PRIZES = (
    Prize("Pocket Change", 500),
    Prize("Lucky Stack", 1_500),
    Prize("Coffee Money", 750),
    Prize("Silver Purse", 2_000),
    Prize("Rainy Day Fund", 1_000),
    Prize("Golden Purse", 3_000),
    Prize("Tip Jar", 600),
    Prize("Nest Egg", 2_500),
    Prize("Piggy Bank", 1_250),
    Prize("Treasure Chest", 5_000),
    Prize("Snake Eyes Special", 1_100),
    Prize("Lucky Sevens", 777),
    Prize("Boxcar Bonus", 1_200),
)


def default_prize(n: int) -> Prize:
    """The list goes round for ever. Its length is not a multiple of three, so no row always gets the best."""
    return _PRIZES[n % len(_PRIZES)]
