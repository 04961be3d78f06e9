"""Who is in which team, and the teams' points."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, and_, exists, func, literal, or_, select

from app.audience.rules import messages
from app.audience.rules.teams import renamed
from app.audience.store.members import LISTED
from app.audience.tables import members, scores, team_scores, votes
from app.audience.view_types import TeamView
from app.engine.database.database import upsert
from app.engine.rules.refusal import Refused

MOVED_AT_ONCE = 5_000
MEMBERS_PER_UNCOUNTED = 100
"""For each so many members, one more newcomer is placed by the last count. Other nodes' joins are seen at the next."""
_m, _t = members.c, team_scores.c


def _sizes(connection: Connection, show_id: str, teams: Sequence[str], *only: ColumnElement[bool]) -> dict[str, int]:
    counted = select(_m.team, func.count()).where(_m.show_id == show_id, *only).group_by(_m.team)
    found = {row[0]: row[1] for row in connection.execute(counted)}
    return {team: found.get(team, 0) for team in teams}


class TeamSizes:
    """A room of hundreds is not counted for every newcomer, or it would slow as it filled."""

    def __init__(self, show_id: str) -> None:
        self._show_id = show_id
        self._sizes: dict[str, int] = {}
        self._until_recount = 0

    def add(self, connection: Connection, teams: Sequence[str], picked: str | None = None) -> str | None:
        """Returns a newcomer's team: the one that they picked, or else the smallest."""
        if not teams:
            return None
        if self._until_recount <= 0 or list(self._sizes) != list(teams):
            self._sizes = _sizes(connection, self._show_id, teams)
            self._until_recount = sum(self._sizes.values()) // MEMBERS_PER_UNCOUNTED
        self._until_recount -= 1
        team = picked if picked in self._sizes else _smallest(self._sizes)
        self._sizes[team] += 1
        return team

    def forget(self) -> None:
        """For after a save in which somebody may have moved or left."""
        self._until_recount = 0


def _smallest(sizes: dict[str, int]) -> str:
    return min(sizes, key=sizes.__getitem__)


def regroup(show_id: str, before: Sequence[str], after: Sequence[str], connection: Connection) -> None:
    """A renamed team keeps its members and points. One that has gone loses both."""
    ours, new_names = _m.show_id == show_id, renamed(before, after)
    for old, new in new_names.items():
        connection.execute(members.update().where(ours, _m.team == old).values(team=new))
        connection.execute(team_scores.update().where(_t.show_id == show_id, _t.team == old).values(team=new))
    connection.execute(team_scores.delete().where(_t.show_id == show_id, _t.team.not_in(after)))
    if not after:
        connection.execute(members.update().where(ours, _m.team.is_not(None)).values(team=None))
        return
    teamless = select(_m.id).where(ours, LISTED, or_(_m.team.is_(None), _m.team.not_in(after)))
    sizes, dealt = _sizes(connection, show_id, after), dict[str, list[str]]()
    for id in connection.scalars(teamless).all():
        sizes[team := _smallest(sizes)] += 1
        dealt.setdefault(team, []).append(id)
    for team, ids in dealt.items():
        for at in range(0, len(ids), MOVED_AT_ONCE):
            connection.execute(members.update().where(ours, _m.id.in_(ids[at : at + MOVED_AT_ONCE])).values(team=team))


def choose(show_id: str, episode: str, member: str, team: str, connection: Connection) -> None:
    """For a member who picks their own."""
    scored = exists().where(scores.c.show_id == show_id, scores.c.episode == episode, scores.c.member == member)
    theirs = members.update().where(_m.show_id == show_id, _m.id == member, ~scored | (_m.team == team))
    if not connection.execute(theirs.values(team=team)).rowcount:
        raise Refused("has_points", messages.team_settled())


def add_points(connection: Connection, show_id: str, episode: str, poll: int, points: ColumnElement[int]) -> None:
    """Each team gets the mean of its members who voted, rounded down, so that its size gives it no edge."""
    means = (
        select(literal(show_id), literal(episode), _m.team, func.sum(points) // func.count())
        .select_from(votes)
        .join(members, and_(_m.show_id == votes.c.show_id, _m.id == votes.c.member))
        .where(votes.c.show_id == show_id, votes.c.poll == poll, _m.team.is_not(None), LISTED)
        .group_by(_m.team)
    )
    insert = upsert(connection, team_scores).from_select(list(_t), means)
    total = {"points": _t.points + insert.excluded.points}
    connection.execute(insert.on_conflict_do_update(index_elements=list(team_scores.primary_key), set_=total))


def standings(connection: Connection, show_id: str, episode: str, teams: Sequence[str]) -> list[TeamView]:
    """Best first, and then in the host's order."""
    if not teams:
        return []
    scored = connection.execute(select(_t.team, _t.points).where(_t.show_id == show_id, _t.episode == episode))
    found, sizes = {row.team: row.points for row in scored}, _sizes(connection, show_id, teams, LISTED)
    ranked = sorted(((found.get(team, 0), team) for team in teams), key=lambda each: -each[0])
    totals = [points for points, _ in ranked]
    return [
        {"name": team, "members": sizes[team], "points": points, "rank": totals.index(points) + 1}
        for points, team in ranked
    ]
