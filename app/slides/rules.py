"""The producer's own slides: preparing them, putting them up, and what screens are told of them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from msgspec import Struct
from msgspec.structs import asdict
from pydantic import Field, StringConstraints, model_validator
from typing_extensions import TypedDict

from app.audience.rules.commands import Vote
from app.engine.rules.action import anytime
from app.engine.rules.commands import Command, PictureId
from app.engine.rules.events import Entry, Event, FeatureEvent, ScreensSet
from app.engine.rules.fields import AnswerText, Body, Invalid, Label, OptionalLabel, Token
from app.engine.rules.inputs import Inputs
from app.engine.rules.plugin import RulesPlugin, Slice
from app.engine.rules.refusal import Refused
from app.engine.rules.seen import Seen, ViewPart
from app.engine.rules.state import AnyShow
from app.engine.rules.view_types import shaped_like
from app.media.rules import PicturesUsed
from app.words.message import crew_message

_empty = crew_message("slides.empty", "A slide needs a headline, some text or a picture.")
_same_id = crew_message("slides.same_id", "Two slides have the same id.")
_one_thing = crew_message("slides.one_thing", "Send only one of slide, message, thanks and loop.")
_unknown = crew_message("slides.unknown", "That slide has been removed.")
_no_loop = crew_message("slides.no_loop", "No slide is in the loop. Add some on the producer's desk.")

MAX_SLIDES = 30
MAX_TEXT_CHARS = 300

SlideKind = Literal["message", "sponsor", "thanks"]


class Slide(Struct, frozen=True):
    """`id` is empty for one that was not prepared."""

    id: str
    kind: SlideKind
    headline: str = ""
    text: str = ""
    picture: str | None = None
    seconds: int = 8
    in_loop: bool = True


class Slides(Struct, frozen=True):
    prepared: tuple[Slide, ...] = ()
    up: Slide | None = None
    looping: bool = False
    since: float = 0


_STATE = Slice("slides", Slides, Slides())
_slides_of, _with_slides = _STATE.of, _STATE.put


class SlidesSet(FeatureEvent, frozen=True, tag="slides_set"):
    slides: tuple[Slide, ...]


class SlidesShown(FeatureEvent, frozen=True, tag="slides_shown"):
    """With neither a `slide` nor the `loop`, they are taken down."""

    slide: Slide | None
    loop: bool = False

    def takes_board(self, show: AnyShow) -> bool:
        return bool(self.slide or self.loop)


def _cleared(show: AnyShow) -> AnyShow:
    return _with_slides(show, Slides(_slides_of(show).prepared))


def _evolve(show: AnyShow, event: Event, entry: Entry) -> AnyShow:
    match event:
        case SlidesSet(slides=prepared):
            slides = _slides_of(show)
            up = slides.up
            if up and up.id:
                up = next((slide for slide in prepared if slide.id == up.id), None)
            looping = slides.looping and any(slide.in_loop for slide in prepared)
            return _with_slides(show, Slides(prepared, up, looping, slides.since))
        case SlidesShown() if event.takes_board(show):
            return _with_slides(show, Slides(_slides_of(show).prepared, event.slide, event.loop, entry.at))
        case SlidesShown():
            return _cleared(show)
        case ScreensSet() if event.screens.covers_board:
            return _cleared(show)
    return show


class SlideBody(Body):
    id: Token | None = None
    kind: SlideKind = "message"
    headline: OptionalLabel = ""
    text: Annotated[AnswerText, StringConstraints(max_length=MAX_TEXT_CHARS)] = ""
    picture: PictureId | None = None
    seconds: int = Field(8, ge=2, le=600, description="How long it stays up in the loop.")
    in_loop: bool = True

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not (self.headline or self.text or self.picture or self.kind == "thanks"):
            raise Invalid(_empty())
        return self


class SetSlides(Command, tag="set_slides"):
    """Replaces the prepared slides. One that is up follows the change."""

    slides: Annotated[list[SlideBody], Field(max_length=MAX_SLIDES)]

    def check(self) -> None:
        ids = [slide.id for slide in self.slides if slide.id]
        if len(set(ids)) < len(ids):
            raise Invalid(_same_id())


class ShowSlide(Command, tag="show_slide"):
    """Puts up a prepared `slide`, the `loop`, a `message` or plain `thanks`. With none of them, takes slides down."""

    slide: Token | None = None
    message: Label | None = None
    thanks: bool = False
    loop: bool = False

    def check(self) -> None:
        if sum(map(bool, (self.slide, self.message, self.thanks, self.loop))) > 1:
            raise Invalid(_one_thing())


def _set_slides(show: AnyShow, command: SetSlides, inputs: Inputs) -> list[Event]:
    slides = (Slide(**{**sent.model_dump(), "id": sent.id or inputs.new_id()}) for sent in command.slides)
    return [SlidesSet(tuple(slides))]


def _show_slide(show: AnyShow, command: ShowSlide, inputs: Inputs) -> list[Event]:
    prepared = _slides_of(show).prepared
    if command.loop and not any(slide.in_loop for slide in prepared):
        raise Refused("unknown_slide", _no_loop())
    if command.message or command.thanks:
        return [SlidesShown(Slide("", "thanks" if command.thanks else "message", command.message or ""))]
    slide = next((slide for slide in prepared if slide.id == command.slide), None)
    if command.slide and slide is None:
        raise Refused("unknown_slide", _unknown())
    return [SlidesShown(slide, command.loop)]


SlideView = Annotated[dict[str, Any], shaped_like(Slide)]


class SlideshowView(TypedDict):
    """In a `loop`, each has its `seconds` in turn, counted from `since`, so that every screen shows the same one."""

    slides: Sequence[SlideView]
    loop: bool
    since: float


class SlideshowFields(TypedDict):
    slideshow: SlideshowView | None


class PreparedFields(TypedDict):
    slides: Sequence[SlideView]


def _slideshow(seen: Seen) -> SlideshowFields:
    slides = _slides_of(seen.show)
    if not (slides.up or slides.looping):
        return {"slideshow": None}
    up = [slides.up] if slides.up else [slide for slide in slides.prepared if slide.in_loop]
    return {"slideshow": {"slides": list(map(asdict, up)), "loop": slides.looping, "since": slides.since}}


def _prepared(seen: Seen) -> PreparedFields:
    """Only the crew sees a slide before it is up."""
    return {"slides": list(map(asdict, _slides_of(seen.show).prepared))}


RULES = RulesPlugin(
    state=_STATE,
    events=(SlidesSet, SlidesShown),
    actions=lambda game: (
        anytime(SetSlides, _set_slides, listed_before=Vote),
        anytime(ShowSlide, _show_slide, listed_before=Vote),
    ),
    evolve=_evolve,
    cleared=_cleared,
    views=(
        ViewPart("everyone", _slideshow, "slices.slides", SlideshowFields),
        ViewPart("console", _prepared, "slices.slides", PreparedFields),
    ),
    copied=lambda show: [SlidesSet(_slides_of(show).prepared)],
    parts=(PicturesUsed(lambda show: [slide.picture for slide in _slides_of(show).prepared]),),
)
