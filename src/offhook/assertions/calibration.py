"""The file that `offhook calibrate` writes: what was measured, and on which model."""

import json
from pathlib import Path

from pydantic import ValidationError

from offhook.errors import UsageError
from offhook.record.call import Stored
from offhook.textfiles import read_text

CALIBRATION_FORMAT = 1
_MOST_BYTES = 2**24


class Scored(Stored):
    text: str
    note: str | None = None
    good: bool
    score: float


class SimilarityMeasure(Stored):
    reference: str
    model: str
    threshold: float | None  # None when no threshold separates the good examples from the bad
    examples: list[Scored]


class Answered(Stored):
    text: str
    note: str | None = None
    good: bool
    said_yes: bool | None  # None when the answer could not be read


class JudgeMeasure(Stored):
    question: str
    model: str
    agreed: int
    misses: int  # bad examples that it passed
    false_alarms: int  # good examples that it failed
    errors: int
    unfit_because: list[str]
    examples: list[Answered]


class Calibration(Stored):
    format: int
    similarity: list[SimilarityMeasure] = []
    judges: list[JudgeMeasure] = []

    def threshold_for(self, reference: str, path: Path) -> float:
        from offhook.providers.embeddings import MODEL

        measured = {measure.model: measure for measure in self.similarity if measure.reference == reference}
        if not measured:
            raise UsageError(f"{path}: has no threshold for “{reference}”. Add examples and run `offhook calibrate`.")
        if MODEL not in measured:
            raise UsageError(f"{path}: measured on {', '.join(measured)}, not {MODEL}. Run `offhook calibrate` again.")
        if (threshold := measured[MODEL].threshold) is None:
            raise UsageError(f"{path}: no threshold separates the examples for “{reference}”. Use a rule or a judge.")
        return threshold

    def updated_by(self, newer: "Calibration") -> "Calibration":
        """What was measured on other models, or of other things, is kept."""
        similarity = {(measure.reference, measure.model): measure for measure in self.similarity + newer.similarity}
        judges = {(measure.question, measure.model): measure for measure in self.judges + newer.judges}
        return Calibration(format=CALIBRATION_FORMAT, similarity=[*similarity.values()], judges=[*judges.values()])


def read_calibration(path: Path) -> Calibration:
    try:
        data = json.loads(read_text(path, _MOST_BYTES))
        if isinstance(data, dict) and isinstance(version := data.get("format"), int) and version > CALIBRATION_FORMAT:
            raise UsageError(f"{path}: calibration format {version} is newer than this offhook reads. Upgrade offhook.")
        if not isinstance(data, dict) or not data.keys() & {"similarity", "judges"}:
            raise ValueError("no measures")
        return Calibration.model_validate(data)
    except (ValidationError, ValueError, RecursionError) as error:
        raise UsageError(f"{path}: not a file that `offhook calibrate` wrote.") from error
