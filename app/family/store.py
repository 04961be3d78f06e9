"""Fitting a new game's bank to the family. No other show's bank is touched."""

import random
from functools import partial

from sqlalchemy import Connection

from app.engine.database.log import to_json
from app.engine.database.plugin import EventWrites
from app.family.children import for_children
from app.family.rules.events import FamilySet
from app.family.rules.state import Topic
from app.questions.store.deck import columns_of
from app.questions.tables import banks, questions

CATEGORIES: dict[Topic, tuple[str, ...]] = {
    "animals": ("Animals",),
    "science": ("Science", "Space", "Human Body", "Inventions"),
    "world": ("Geography", "History"),
    "stories": ("Books and Art", "Movies and TV", "Music"),
    "food_and_games": ("Food and Drink", "Sports and Games"),
    "words_and_numbers": ("Words and Numbers",),
}
"""The starter pack's, by topic."""


def _stock(show_id: str, family: FamilySet, connection: Connection) -> None:
    """When a child has had all of the chosen topics' easy questions, the other topics' follow."""
    topics = family.topics or tuple(CATEGORIES)
    asked = to_json([category for topic in topics for category in CATEGORIES[topic]])
    connection.execute(banks.update().where(banks.c.show_id == show_id).values(categories=asked))
    if family.children:
        easy = [(topic not in topics, random.random(), each) for topic in CATEGORIES for each in for_children(topic)]
        shared = {"show_id": show_id, "starter": True, "used_seq": 0}
        rows = [
            {**shared, **columns_of(question), "position": at, "lot": random.getrandbits(31)}
            for at, (_, _, question) in enumerate(sorted(easy, key=lambda each: each[:2]))
        ]
        connection.execute(questions.insert(), rows)


WRITES: EventWrites = {FamilySet: lambda change, event: [partial(_stock, change.after.id, event)]}
