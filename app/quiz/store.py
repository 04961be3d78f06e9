"""What a quiz round reads: its next question from the bank, and its winners from the audience's tables."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import Connection, and_, case, false, func, or_, select

from app.audience.store import polls as poll_rows
from app.audience.store import scores as score_rows
from app.audience.store.books import contestant_or_member
from app.audience.store.members import LISTED
from app.audience.tables import members, polls, scores, votes
from app.engine.database.plugin import Change, EventWrites, Lookup
from app.engine.database.writer import Work
from app.engine.rules.commands import Command, Next
from app.engine.rules.inputs import Books
from app.engine.rules.material import Question
from app.engine.rules.state import AnyShow, Person
from app.media.store import files
from app.questions.store import deck
from app.questions.tables import banks, questions
from app.quiz.rules.commands import QuizTick, StartQuiz
from app.quiz.rules.decisions import QuizBooks, is_stalled
from app.quiz.rules.events import QuizRevealed
from app.quiz.rules.state import Quiz, quiz_of

PODIUM = 3


def must_read(show: AnyShow, command: Command) -> bool:
    return quiz_of(show) is not None and (isinstance(command, Next) or is_stalled(show, command))


def reads(connection: Connection, lookup: Lookup, books: Books) -> Books:
    show, command, _ = lookup
    quiz = quiz_of(show)
    if isinstance(command, StartQuiz):
        bank = connection.execute(select(banks).where(banks.c.show_id == show.id)).first()
        if bank is None:
            return books
        question, category = _next_question(connection, show.id, command.category or None), command.category
        count = _unused(connection, show.id, category, with_starter=bank.use_starter) if category else 0
        return QuizBooks(question=question, in_category=count)
    if quiz and is_stalled(show, command):
        latest = select(func.max(votes.c.at)).where(votes.c.show_id == show.id, votes.c.poll == quiz.asked[-1].poll)
        return QuizBooks(last_vote_at=connection.scalar(latest) or 0)
    if quiz and isinstance(command, Next | QuizTick) and quiz.stage in ("closing", "revealed"):
        if quiz.is_last:
            return QuizBooks(best=_best(connection, show, quiz))
        return QuizBooks(question=_next_question(connection, show.id, quiz.plan.category))
    return books


def _next_question(connection: Connection, show_id: str, category: str | None) -> Question | None:
    return next(iter(deck.draw(connection, show_id, True, category).questions), None)


def _unused(connection: Connection, show_id: str, category: str, *, with_starter: bool) -> int:
    q = questions.c
    fresh = select(func.count()).where(
        *deck.visible(show_id), q.category == category, q.used_seq == 0, q.choices != "[]"
    )
    return connection.scalar(fresh if with_starter else fresh.where(~q.starter)) or 0


def _best(connection: Connection, show: AnyShow, quiz: Quiz) -> list[tuple[Person, int]] | None:
    """Of equals, whoever took less time over their right answers, and then whoever joined first."""
    ids = [asked.poll for asked in quiz.asked]
    rows = connection.execute(select(polls).where(polls.c.show_id == show.id, polls.c.id.in_(ids))).all()
    if any(row.tally is None for row in rows):
        return None
    asked, m = [poll_rows.decode_poll(row.poll) for row in rows], members.c
    limit = max(len(quiz.plan.prizes), PODIUM)
    scored = (
        select(m.id, scores.c.points)
        .join_from(scores, members, and_(m.show_id == scores.c.show_id, m.id == scores.c.member))
        .where(scores.c.show_id == show.id, scores.c.episode == score_rows.scope(quiz.id), ~m.hidden, LISTED)
        .order_by(scores.c.points.desc())
    )
    if not (leading := connection.execute(scored.limit(limit)).all()):
        return []
    right = or_(false(), *(and_(votes.c.poll == poll.id, votes.c.choice == poll.answer) for poll in asked))
    opened = case({poll.id: poll.opens_at + poll.delay_ms for poll in asked}, value=votes.c.poll)
    theirs = (votes.c.show_id == show.id, votes.c.poll.in_(ids), votes.c.member == m.id)
    taken = select(func.sum(votes.c.at - opened)).where(*theirs, right).scalar_subquery()
    placed = scored.where(scores.c.points >= leading[-1].points).order_by(taken, m.joined_at, m.id).limit(limit)
    found = ((contestant_or_member(connection, show, id), points) for id, points in connection.execute(placed).all())
    return [(person, points) for person, points in found if person]


def _revealed(change: Change, event: QuizRevealed) -> Iterator[Work]:
    """Any key may fetch a reveal's picture from the moment that it is shown."""
    if (quiz := quiz_of(change.after)) and (picture := quiz.asked[-1].reveal):
        yield partial(files.set_aired, change.after.id, picture, True)


WRITES: EventWrites = {QuizRevealed: _revealed}
