"""The audience as a part of every game's rules."""

from msgspec.structs import replace

from app.audience.rules import actions, events, evolve, polls, views
from app.audience.rules.state import STATE, audience_of
from app.audience.rules.view_types import BoardPollFields, HostPollFields, SettingsFields
from app.engine.rules.kinds import Kind
from app.engine.rules.plugin import RulesPlugin
from app.engine.rules.seen import ViewPart
from app.words.message import crew_message

_CALLS = {
    "leader": crew_message("kind.called_leader", "As the leader")(),
    "quickest": crew_message("kind.called_quickest", "As the quickest")(),
    "draw": crew_message("kind.called_draw", "By a draw")(),
}
_SETTINGS = "slices.audience.settings slices.audience.called slices.audience.teams archived line_open casual"


RULES = RulesPlugin(
    state=STATE,
    events=events.AUDIENCE_EVENTS,
    actions=actions.actions,
    review=actions.review,
    evolve=evolve.evolve,
    cleared=evolve.cleared,
    follow_up=polls.follow_up,
    narrate=views.narrate,
    happenings=(
        Kind("called_up", crew_message("kind.called_up", "Somebody is called up from the audience")(), outcomes=_CALLS),
    ),
    views=(
        ViewPart("console", views.settings, _SETTINGS, SettingsFields),
        ViewPart("console", views.host_poll, "seq", HostPollFields),
        ViewPart("board", views.settings, _SETTINGS, SettingsFields),
        ViewPart("board", views.board_poll, "slices.audience", BoardPollFields),
        ViewPart("board", views.code_in_match, f"{_SETTINGS} code screens match.number"),
    ),
    copied=lambda show: [
        events.AudienceSet(replace(audience_of(show).settings.off_board(), meter=False)),
        events.TeamsSet(audience_of(show).teams),
    ],
)
