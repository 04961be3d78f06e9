"""The room on their phones: members, polls and points."""

from app.audience import frames, membership, routes, tables
from app.audience.rules.plugin import RULES
from app.audience.rules.teams import team_seated_by
from app.audience.store import books, projection
from app.audience.view_types import AudienceView
from app.server.plugin import Feature

AUDIENCE = Feature(
    rules=RULES,
    routers=[routes.router],
    shortcuts=[routes.JOINING],
    tables=[tables.members, tables.own_parts, tables.polls, tables.votes, tables.scores, tables.team_scores],
    writes=projection.WRITES,
    reads=books.reads,
    must_read=lambda show, command: team_seated_by(command) is not None,
    observers=lambda context, room: membership.observers(room),
    views=[AudienceView],
    frames=frames.FRAMES,
)
