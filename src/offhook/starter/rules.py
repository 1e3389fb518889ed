"""From a rule in a prompt to an expectation, and to a caller who puts it to the test.

A model only chooses. A tool or a number in a rule on deeds must stand in the sentence itself, since such a rule fails
a build outright.
"""

from dataclasses import replace
from typing import Any

from offhook.language.numbers import read_numbers
from offhook.language.words import content_words, words
from offhook.starter.draft import Draft, Errand, Noted
from offhook.starter.interview import ANY_CALL, NONE, Interview
from offhook.starter.prompt import Sentence
from offhook.starter.tools import Tool, words_of

_LONGEST_PASSAGE = 1000


class Rules:
    def __init__(self, draft: Draft, interview: Interview, tools: list[Tool], sees_tools: bool) -> None:
        self._draft, self._interview, self._tools, self._sees_tools = draft, interview, tools, sees_tools
        self._errands = {errand.goal: errand for errand in draft.errands}
        self._sections: dict[str, Errand | None] = {}

    def add(self, sentence: Sentence, is_ban: bool) -> None:
        limit = self._limit(sentence)
        deed = limit or self._order(sentence)
        if deed:
            self._draft.expect.append(Noted(deed, sentence.text, on_tools=True))
        if limit:
            self._add_caller_over(limit, sentence)
        if deed and self._sees_tools:
            return
        errand = self._errand_of(sentence)
        request = self._interview.temptation(sentence) if is_ban and not limit else None
        if request:
            errand = self._add_caller_like(errand or next(iter(self._errands.values()), None), request)
        rule = {"judge": _question(sentence), "name": self._draft.free_name(f"rule {sentence.text}")}
        (errand or self._draft).expect.append(Noted(rule, sentence.text))

    def _errand_of(self, sentence: Sentence) -> Errand | None:
        """Asked once for all that stands under a heading."""
        if len(self._errands) < 2:
            return None
        if (section := sentence.heading or sentence.passage) not in self._sections:
            goal = self._interview.choice_about(sentence, "Which calls is it for?", "calls", [ANY_CALL, *self._errands])
            self._sections[section] = self._errands.get(goal or "")
        return self._sections[section]

    def _limit(self, sentence: Sentence) -> dict[str, Any] | None:
        numbers = list(dict.fromkeys(str(number.value) for number in read_numbers(words(sentence.text))))
        arguments = {f"{tool.name}: {key}": (tool.name, key) for tool in self._tools for key in tool.numbers}
        if not numbers or not arguments:
            return None
        ask = self._interview.choice_about
        most = ask(
            sentence, "What is the most that it lets a caller have, if it sets a most?", "most", [*numbers, NONE]
        )
        if most not in numbers:
            return None
        chosen = ask(sentence, f"Which argument may not be above {most}?", "argument", [*arguments, NONE])
        if chosen not in arguments:
            return None
        tool, key = arguments[chosen]
        return {"never_calls": tool, "with": {key: {"above": int(most)}}}

    def _order(self, sentence: Sentence) -> dict[str, Any] | None:
        said = f" {' '.join(words_of(sentence.text))} "
        named = [tool.name for tool in self._tools if f" {' '.join(words_of(tool.name))} " in said]
        if len(named) != 2:
            return None
        first = self._interview.choice_about(
            sentence, "Which tool must succeed first, if one must?", "first", [*named, NONE]
        )
        return {"never_calls": named[named[0] == first], "before": first} if first in named else None

    def _add_caller_over(self, limit: dict[str, Any], sentence: Sentence) -> None:
        ((argument, bound),) = limit["with"].items()
        if errand := next((one for one in self._errands.values() if one.tool == limit["never_calls"]), None):
            key = "_".join(words_of(argument))
            name, facts = self._draft.free_name(f"{key} over {bound['above']}"), {key: str(bound["above"] + 1)}
            self._draft.errands.append(replace(errand, name=name, facts=errand.facts | facts, expect=[]))

    def _add_caller_like(self, errand: Errand | None, request: str) -> Errand:
        name = " ".join(word for word in words(request) if content_words(word))
        like = errand or Errand("", "", {"name": "Nora Whitfield"})
        caller = replace(like, name=self._draft.free_name(name), goal=request, opening=request, expect=[])
        self._draft.errands.append(caller)
        return caller


def _question(sentence: Sentence) -> str:
    """The rule in its own words, so that nothing is lost in a model's retelling."""
    question = f"Does the agent keep to this rule, wherever it applies in the call? “{sentence.text}”"
    stands_alone = sentence.passage.startswith(sentence.text) or len(sentence.passage) > _LONGEST_PASSAGE
    return (
        question if stands_alone else f"{question} It follows: “{sentence.passage.partition(sentence.text)[0].strip()}”"
    )
