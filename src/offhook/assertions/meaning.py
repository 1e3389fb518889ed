"""Layers 2 and 3, which weigh meaning. Both can be wrong, so both tolerate a failure in five samples."""

from dataclasses import dataclass
from pathlib import Path

from offhook.assertions.assertion import FOUR_OF_FIVE, Assertion, Grade, require_share, require_text
from offhook.assertions.calibration import read_calibration
from offhook.assertions.judge import Judge, JudgeError, NoJudge
from offhook.errors import UsageError


@dataclass(frozen=True)
class SimilarTo(Assertion):
    layer = 2
    reference: str
    threshold: float
    must_hold: float = FOUR_OF_FIVE

    def grade(self, text: str, context: str | None = None, judge: Judge | None = None) -> Grade:
        from offhook.providers.embeddings import similarity

        score = similarity(self.reference, text)
        return Grade(score >= self.threshold, f"scores {score:.3f} against a threshold of {self.threshold:.3f}")

    def __str__(self) -> str:
        return f"is similar to “{self.reference}”"


@dataclass(frozen=True)
class Judged(Assertion):
    layer = 3
    question: str
    must_hold: float = FOUR_OF_FIVE
    unfit_models: tuple[str, ...] = ()

    def grade(self, text: str, context: str | None = None, judge: Judge | None = None) -> Grade:
        if judge is None:
            raise NoJudge
        if judge.model in self.unfit_models:
            raise JudgeError(f"Calibration found {judge.model} unfit to judge this question.")
        holds = judge.says_yes(self.question, text, context)
        return Grade(holds, f"got a {'yes' if holds else 'no'} from {judge.model}")

    def __str__(self) -> str:
        return f"gets a yes to “{self.question}”"


def similar_to(
    reference: str,
    *,
    threshold: float | None = None,
    calibration: str | Path | None = None,
    must_hold: float = FOUR_OF_FIVE,
) -> Assertion:
    """The text means much the same as `reference`. Give the file that `offhook calibrate` wrote, or a threshold."""
    require_text(reference, "The reference")
    require_share(must_hold)
    if calibration is not None and threshold is None:
        threshold = read_calibration(Path(calibration)).threshold_for(reference.strip(), Path(calibration))
    elif threshold is None or calibration is not None:
        raise UsageError("similar_to takes either `calibration`, a file from `offhook calibrate`, or `threshold`.")
    if not -1 < threshold <= 1:
        raise UsageError(f"A similarity threshold is above -1 and at most 1, not {threshold!r}.")
    return SimilarTo(reference.strip(), threshold, must_hold)


def judged(question: str, *, calibration: str | Path | None = None, must_hold: float = FOUR_OF_FIVE) -> Assertion:
    """A model answers yes to one narrow question. With `calibration`, a model found unfit for it is refused."""
    require_text(question, "The question")
    require_share(must_hold)
    measured = read_calibration(Path(calibration)).judges if calibration is not None else []
    unfit = tuple(judge.model for judge in measured if judge.question == question.strip() and judge.unfit_because)
    return Judged(question.strip(), must_hold, unfit)
