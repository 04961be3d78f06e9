"""Shortcuts for filling a show's records, and for reading them."""

CLEARING = [((4, 6), (1, 9)), ((4, 6), (2, 8)), ((4, 6), (3, 7)), ((4, 6), (4, 6)), ((2, 3), (5,))]
"""Dice, and what to take off, that empty a board."""


def seated(show, seat):
    return show.view()["seats"][seat]["contestant"]


def quick_match(show, winner="a", **names):
    """A final match of High Rollers, won by forfeit for the house minimum, with no Big Numbers."""
    show.start(**names)
    show.send("forfeit", seat="b" if winner == "a" else "a")
    show.send("abandon")


def every(show, path, by="host", **query):
    """All the items of a list, however many pages it takes."""
    page = show.get(path, by, **query)
    items = page["items"]
    while page["next"]:
        page = show.get(path, by, after=page["next"], **query)
        items += page["items"]
    return items
