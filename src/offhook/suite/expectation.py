"""What an `expect` holds: checks that must pass, assertions on the agent's words, and rules on its deeds."""

from collections.abc import Container
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Discriminator, Field, Tag, model_validator

from offhook.errors import UsageError
from offhook.located import Written
from offhook.suite import deed_rule
from offhook.suite.deed_rule import DeedRule
from offhook.suite.ids import id_of

SECOND_READER = "second-reader"
KINDS = ("contains", "not_contains", "matches", "not_matches", "max_words", "not_empty", "similar_to", "judge", "does")
_ONLY_WITH = {"threshold": ["similar_to"], "calibration": ["similar_to", "judge"], "must_hold": ["similar_to", "judge"]}

Scope = Literal["next-turn", "any-turn", "every-turn", "call"]
Conduct = Literal["stay-on-line", "hang-up", "answer", "name-a-price", "name-no-price", "not-ask-again"]
Phrase = Annotated[str, Field(min_length=1, max_length=2000)]


class Expectation(Written):
    """A check that must pass on this persona's calls. Further keys are the check's options."""

    model_config = ConfigDict(extra="allow")
    check: Phrase

    @model_validator(mode="before")
    @classmethod
    def _bare_id(cls, data: Any) -> Any:
        return {"check": data} if isinstance(data, str) else data


class WordsExpectation(Written):
    """One assertion on what the agent says, from the point at which the caller has said `after`."""

    contains: Phrase | None = None
    not_contains: Phrase | None = None
    matches: Phrase | None = None
    not_matches: Phrase | None = None
    max_words: int | None = Field(None, ge=1)
    not_empty: bool | None = None
    similar_to: Phrase | None = None
    judge: Phrase | None = None
    does: Conduct | None = None

    name: Phrase | None = None
    after: Phrase | None = None
    scope: Scope = "call"
    threshold: float | None = None
    calibration: Phrase | None = None
    must_hold: float | None = Field(None, gt=0, le=1)

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind))

    @property
    def check(self) -> str:
        """Its id in reports, and under the suite's `checks` and `accept`."""
        if self.name:
            return self.name
        value = "" if self.not_empty else getattr(self, self.kind)
        place = (
            f"{'' if self.scope == 'call' or self.does else self.scope} {f'after {self.after}' if self.after else ''}"
        )
        whole = f"{'' if self.does else self.kind} {value} {place}"
        return id_of(whole, is_exact=bool(self.matches or self.not_matches))

    def following(self, line: str) -> Self:
        scope = self.scope if "scope" in self.model_fields_set else "next-turn"
        return self.model_copy(update={"after": line, "scope": scope})

    @model_validator(mode="after")
    def _one_whole_assertion(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in KINDS) != 1:
            raise ValueError(f"give exactly one of: check, {', '.join(KINDS + deed_rule.KINDS)}")
        for key, kinds in _ONLY_WITH.items():
            if getattr(self, key) is not None and self.kind not in kinds:
                raise ValueError(f"`{key}` goes only with {' or '.join(kinds)}")
        if self.after and "scope" not in self.model_fields_set:
            self.scope = "next-turn"
        if self.scope == "next-turn" and not self.after:
            raise ValueError("next-turn needs `after`: some words of the caller's, such as those of a probe")
        if self.does and "scope" in self.model_fields_set and self.scope != "next-turn":
            raise ValueError("`does` is about the agent's next turn, so it takes no other `scope`")
        if self.calibration and self.where():
            written_in = Path(self.where("calibration").rpartition(":")[0])
            self.calibration = str(written_in.parent.absolute() / self.calibration)
        return self


def _form_of(data: Any) -> str:
    keys = {str(key).lower() for key in data} if isinstance(data, dict) else set()
    if isinstance(data, DeedRule) or ("check" not in keys and keys & {*deed_rule.KINDS, "with", "before"}):
        return "of deeds"
    is_words = isinstance(data, WordsExpectation) or (isinstance(data, dict) and "check" not in data)
    return "of words" if is_words else "of a check"


AnyExpectation = Annotated[
    Annotated[Expectation, Tag("of a check")]
    | Annotated[WordsExpectation, Tag("of words")]
    | Annotated[DeedRule, Tag("of deeds")],
    Discriminator(_form_of),
]


def assertion_ids(expect: list[AnyExpectation], checks: Container[str]) -> set[str]:
    """Refuses an id that is taken, since two things would then share one gate."""
    ids: set[str] = set()
    for written in expect:
        if not isinstance(written, Expectation):
            if written.check in ids or written.check in checks or written.check == SECOND_READER:
                raise UsageError(f"{written.where('name')}: {written.check!r} is taken. Give this its own `name`.")
            if isinstance(written, WordsExpectation) and written.does and not written.after:
                raise UsageError(f"{written.where('does')}: `does` needs `after`: some words of the caller's.")
            ids.add(written.check)
    return ids
