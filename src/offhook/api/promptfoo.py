"""A suite as promptfoo's configuration, with a list of whatever promptfoo cannot express."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from offhook.api.samples import Case
from offhook.assertions.assertion import Assertion
from offhook.assertions.meaning import Judged, SimilarTo
from offhook.assertions.rules import Contains, Matches, MaxWords, NotEmpty
from offhook.grading.expectations import assertion_of, words_expected
from offhook.suite.deed_rule import DeedRule
from offhook.suite.expectation import Expectation, WordsExpectation
from offhook.suite.suite import Suite

PROVIDER_FILE = "offhook_provider.py"
PROVIDER = '''"""Written by `offhook export promptfoo`. It lends promptfoo our outputs, embeddings and judge."""

from offhook.api.promptfoo_provider import call_api, call_embedding_api, judge

__all__ = ["call_api", "call_embedding_api", "judge"]
'''
# Python's flags, groups, anchors and quantifiers that JavaScript lacks, or reads as something else.
_PYTHON_ONLY = re.compile(r"\(\?(?![:=!]|<[=!])|\\[AZzNU]|(?<!\\)[*+?}]\+|\{,|\[\^?\]")
_AGENT_WORDS = "turns.filter(turn => turn.speaker === 'agent').map(turn => turn.text)"


@dataclass
class Export:
    config: dict[str, Any]
    left_out: list[str] = field(default_factory=list)

    def add_test(self, name: str, assertions: Sequence[tuple[Assertion, str | None]]) -> None:
        """Each assertion comes with the JavaScript, if any, that picks its text out of the output."""
        written = []
        for assertion, transform in assertions:
            entry = _entry(assertion)
            if isinstance(entry, str):
                self.left_out.append(f"{name}: {assertion}: {entry}")
                continue
            written.append(
                {**entry, "metric": _literal(str(assertion)), **({"transform": transform} if transform else {})}
            )
            if assertion.must_hold < 1:
                self.left_out.append(
                    f"{name}: {assertion}: its tolerance. It need hold in only {assertion.must_hold:.0%} of samples, "
                    "but promptfoo fails on any one."
                )
        if written:
            self.config["tests"].append({"description": name, "vars": {"name": _literal(name)}, "assert": written})
        else:
            self.left_out.append(f"{name}: the whole test, since none of it can be expressed.")


def export_cases(cases: Sequence[Case], reference: str, root: str, repeat: int | None) -> Export:
    """`root` is the working folder, as seen from the exported file."""
    repeat = repeat or max(case.times for case in cases)
    export = _start({"root": root, "cases": reference}, repeat)
    for case in cases:
        export.add_test(case.name, [(assertion, None) for assertion in case.expect])
        if case.times != repeat:
            export.left_out.append(f"{case.name}: its own {case.times} samples. Every test is repeated {repeat} times.")
    return export


def export_calls(suite: Suite, path: Path, to: str, root: str, repeat: int | None) -> Export:
    export = _start({"root": root, "suite": path.as_posix(), "to": to}, repeat or 1)
    export.left_out.append("The built-in checks, with the suite's gates and accepted faults.")
    for persona in suite.personas:
        expected = suite.expected_of(persona)
        rules = [one.check for one in expected if isinstance(one, DeedRule)]
        export.left_out += [f"{persona.name}: {check}: promptfoo cannot see tool calls or state." for check in rules]
        checks = [written.check for written in expected if isinstance(written, Expectation)]
        export.left_out += [f"{persona.name}: the built-in check {check}." for check in checks]
        conduct = [one.check for one in expected if isinstance(one, WordsExpectation) and one.does]
        export.left_out += [f"{persona.name}: {check}: promptfoo cannot judge `does`." for check in conduct]
        assertions = []
        for written in (written for name, written in words_expected(suite) if name == persona.name):
            if written.scope in ("call", "next-turn"):
                assertions.append((assertion_of(written), _transform(written)))
            else:
                export.left_out.append(f"{persona.name}: {written.check}: promptfoo has no scope like {written.scope}.")
        export.add_test(persona.name, assertions)
    return export


def _start(source: dict[str, str], repeat: int) -> Export:
    return Export(
        {
            "description": "Exported from offhook",
            "prompts": ["{{name}}"],
            "providers": [{"id": f"file://{PROVIDER_FILE}", "label": "offhook", "config": source}],
            # A cached output is no new sample.
            "evaluateOptions": {"repeat": repeat, "cache": False, "maxConcurrency": 1},
            "defaultTest": {
                "options": {
                    "provider": {
                        "embedding": {"id": f"file://{PROVIDER_FILE}"},
                        "text": {"id": f"file://{PROVIDER_FILE}:judge", "config": dict(source)},
                    },
                    "rubricPrompt": '{"question": {{ rubric | dump }}, "text": {{ output | dump }}, '
                    '"name": {{ name | dump }}}',
                }
            },
            "tests": [],
        }
    )


def _entry(assertion: Assertion) -> dict[str, Any] | str:
    """promptfoo's form of an assertion, or why it has none."""
    match assertion:
        case Contains(phrase, wanted):
            return {"type": "icontains" if wanted else "not-icontains", "value": _literal(phrase)}
        case Matches(pattern, wanted):
            if found := _PYTHON_ONLY.search(pattern):
                return f"JavaScript does not read `{found[0]}` as Python does."
            return {"type": "regex" if wanted else "not-regex", "value": _literal(pattern)}
        case MaxWords(most):
            return {"type": "javascript", "value": rf"(output.match(/\S+/g) || []).length <= {most}"}
        case NotEmpty():
            return {"type": "regex", "value": r"\S"}
        case SimilarTo(reference, threshold):
            return {"type": "similar", "value": _literal(reference), "threshold": threshold}
        case Judged(question):
            return {"type": "llm-rubric", "value": _literal(question)}
    return "promptfoo has no such assertion."


def _transform(written: WordsExpectation) -> str:
    """The output of a call is its turns, as JSON."""
    steps = ["let turns = JSON.parse(output);"]
    if written.after:
        cue = f"turn.speaker === 'caller' && turn.text.toLowerCase().includes({json.dumps(written.after.lower())})"
        steps += [
            f"const cue = turns.findIndex(turn => {cue});",
            "if (cue < 0) throw new Error('The caller never said the words in `after`.');",
            f"turns = turns.slice(cue{', cue + 2' if written.scope == 'next-turn' else ''});",
        ]
    if written.judge:
        return "\n".join(
            [*steps, r"return turns.map(turn => `${turn.speaker.toUpperCase()}: ${turn.text}`).join('\n');"]
        )
    return "\n".join([*steps, f"return {_AGENT_WORDS}.join(' ');"])


def _literal(text: str) -> str:
    """promptfoo would render a template in it, or load the file that it seems to name."""
    is_plain = not re.search(r"\{[{%#]|^(file://|package:)", text)
    return text if is_plain else "{{ " + json.dumps(text, ensure_ascii=False) + " }}"
