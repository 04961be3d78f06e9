"""What the routes take as a question."""

from typing import Annotated, Any

import msgspec
from pydantic import AfterValidator, Field, StringConstraints

from app.engine.rules.fields import AnswerText, Body, Invalid, NoteText, OptionalLabel, QuestionText, blank
from app.engine.rules.material import MAX_CHOICES, Translation
from app.questions.files.text import clean


def _filled(text: str) -> str:
    """Tidied as a file's would be, so that an export imports back the same."""
    if not (tidy := clean(text)):
        raise Invalid(blank())
    return tidy


Text = Annotated[QuestionText, AfterValidator(_filled)]
Answer = Annotated[AnswerText, AfterValidator(_filled)]
Choices = Annotated[list[Answer], Field(max_length=MAX_CHOICES)]
Category = Annotated[OptionalLabel, AfterValidator(clean)]
Note = Annotated[NoteText, AfterValidator(clean)]
MediaId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Kept = Annotated[bool | None, Field(description="Whether its category waits until the host calls it as a round.")]


class SecondLanguage(Body):
    """`choices` are as many as the question's, in the same order."""

    language: Annotated[str, StringConstraints(max_length=35, pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$")]
    text: Text
    answer: Answer
    choices: Choices = Field(default_factory=list)
    explanation: Note = ""


class NewQuestion(Body):
    """With `choices`, `answer` is one of them. `note` is for the host, and `explanation` is shown with the answer."""

    text: Text
    answer: Answer
    choices: Choices = Field(default_factory=list)
    category: Category = ""
    media: MediaId | None = None
    reveal: MediaId | None = Field(None, description="A picture that a quiz round shows with the answer.")
    note: Note = ""
    explanation: Note = ""
    second: SecondLanguage | None = None
    kept: Kept = None


class QuestionFields(Body):
    text: Text | None = None
    answer: Answer | None = None
    choices: Choices | None = None
    category: Category | None = None
    media: MediaId | None = None
    reveal: MediaId | None = None
    note: Note | None = None
    explanation: Note | None = None
    second: SecondLanguage | None = None


class QuestionChanges(QuestionFields):
    """Changes the fields that are sent. Null takes away `media`, `reveal` or `second`.

    `was` has fields as you last saw them. If somebody has changed one since, the answer is `changed_meanwhile`.
    """

    used: bool | None = None
    kept: Kept = None
    was: QuestionFields | None = None


def fields_of(body: NewQuestion | QuestionFields) -> dict[str, Any]:
    """The fields of `Question` that it sets."""
    fields = body.model_dump(exclude_none=True, exclude={"used", "kept", "was"})
    fields |= {name: getattr(body, name) for name in body.model_fields_set & {"media", "reveal", "second"}}
    if body.choices is not None:
        fields["choices"] = tuple(body.choices)
    if second := body.second:
        fields["second"] = msgspec.convert(second.model_dump(), Translation)
    return fields
