"""What an exported promptfoo configuration calls. Exported files import these three names, so they must stay."""

import functools
import itertools
import json
import os
from pathlib import Path
from typing import Any

from offhook.api.samples import Case, context_of, load_cases
from offhook.api.session import Session, output_of
from offhook.assertions.judge import DEFAULT_LOG, Judge, configured_judge
from offhook.assertions.meaning import Judged
from offhook.errors import OffhookError
from offhook.grading.expectations import assertion_of, words_expected
from offhook.providers.embeddings import embed
from offhook.suite.loading import load_suite
from offhook.suite.suite import Suite

_STARTED_IN = Path.cwd()


def call_api(name: str, options: dict[str, Any], context: object) -> dict[str, Any]:
    """A case's output, or the turns of a persona's call as JSON."""
    source = _enter(options)
    if "cases" in source:
        case = _case(source, name)
        return {"output": output_of(case.function, case.input).strip()}
    calls = Session().call(name, to=source["to"], suite=source["suite"])
    if not calls.records:
        return {"error": f"The call was not valid. See {calls.folder}."}
    spells = itertools.groupby(calls.records[0].turns, lambda turn: turn.speaker)
    turns = [{"speaker": speaker, "text": " ".join(line.text for line in lines)} for speaker, lines in spells]
    return {"output": json.dumps(turns)}


def call_embedding_api(text: str, options: object = None, context: object = None) -> dict[str, Any]:
    """By the model on which the thresholds were measured."""
    return {"embedding": embed(text).tolist()}


def judge(prompt: str, options: dict[str, Any], context: object) -> dict[str, Any]:
    source, asked = _enter(options), json.loads(prompt)
    if "cases" in source:
        case = _case(source, asked["name"])
        assertions, answers = case.expect, context_of([case.input])
    else:
        assertions, answers = [assertion_of(one) for _, one in words_expected(load_suite(Path(source["suite"])))], None
    # The suite's own, if it is still there, knows which models calibration found unfit.
    known = (one for one in assertions if isinstance(one, Judged) and one.question == asked["question"])
    text = asked["text"] if isinstance(asked["text"], str) else json.dumps(asked["text"])  # promptfoo parses JSON
    try:
        grade = next(known, Judged(asked["question"])).grade(text, answers, _judge(source.get("suite")))
    except OffhookError as error:
        return {"error": str(error)}
    return {"output": {"pass": grade.holds, "score": float(grade.holds), "reason": f"It {grade.why}."}}


def _enter(options: dict[str, Any]) -> dict[str, str]:
    """The suite's names are relative to the folder from which it was exported."""
    source: dict[str, str] = options["config"]
    os.chdir(_STARTED_IN / source.get("basePath", "") / source["root"])
    return source


def _case(source: dict[str, str], name: str) -> Case:
    return {case.name: case for case in load_cases(source["cases"])}[name]


@functools.cache
def _judge(suite: str | None) -> Judge | None:
    return configured_judge(load_suite(Path(suite)) if suite else Suite(), DEFAULT_LOG.absolute())
