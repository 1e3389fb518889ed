"""A first suite from an agent's prompt and tools, with a model or without."""

from collections.abc import Callable

from offhook.errors import ProviderError
from offhook.language.hours import Hours
from offhook.language.words import content_words, plain
from offhook.providers.chat import Chat
from offhook.starter.draft import Draft, Noted
from offhook.starter.errands import errand_of_prompt, errands_of_tools
from offhook.starter.interview import Interview
from offhook.starter.invention import ON_RECORD, kind_of
from offhook.starter.prompt import Prompt, Sentence, as_written, opening_hours
from offhook.starter.rules import Rules
from offhook.starter.tools import Tool, as_spoken, words_of


def draft_by_rule(prompt: Prompt, tools: list[Tool], sees_tools: bool) -> tuple[Draft, list[str]]:
    """The draft, and what to tell the user of it."""
    draft = Draft()
    hours, sources = _add_hours(draft, list(prompt.sentences))
    draft.errands = errands_of_tools(draft, tools, hours, sees_tools)
    draft.left = [sentence.text for sentence in prompt.sentences if sentence not in sources]
    if draft.errands:
        notes = [
            f"It has a persona for each tool, {len(draft.errands)} in all. Delete any that no caller would ask for."
        ]
    else:
        notes = ["It has only a sample caller. Name your agent's tools with --tools, and each gets a persona."]
    if draft.left:
        notes.append(
            "No model is named, so the prompt's rules are not in it. With OFFHOOK_MODEL set, init writes them."
        )
    return draft, [*notes, *_left_to_do(draft, sees_tools)]


def draft_by_model(
    chat: Chat, prompt: Prompt, tools: list[Tool], sees_tools: bool, progress: Callable[[str], None]
) -> tuple[Draft, list[str]]:
    draft, interview = Draft(), Interview(chat, prompt, tools)
    progress(f"{chat.model} is reading the prompt. On a small machine that takes minutes.")
    known = content_words(" ".join([prompt.text, *(" ".join(words_of(tool.name)) for tool in tools)]))
    goals = [goal for goal in dict.fromkeys(map(as_spoken, interview.errands())) if content_words(goal) & known]
    if interview.unreadable:
        raise ProviderError(f"{chat.model} did not answer in the JSON form asked for. Try another model, or none.")
    _add_nameplate(draft, interview, prompt)
    hours, sources = _add_hours(draft, list(prompt.sentences))
    for goal in goals:
        progress(f"Errand: {goal}")
        draft.errands.append(errand_of_prompt(draft, goal, interview, tools, hours, sees_tools))
    if not goals:
        draft.errands = errands_of_tools(draft, tools, hours, sees_tools)
    errands, rules, facts, held = len(draft.errands), Rules(draft, interview, tools, sees_tools), [], 0
    kinds = []
    for at, sentence in enumerate(prompt.sentences, 1):  # all in a row, since these questions begin alike
        progress(f"Sentence {at} of {len(prompt.sentences)}")
        kinds.append("fact" if sentence in sources else interview.kind(sentence))
    for sentence, kind in zip(prompt.sentences, kinds, strict=True):
        if kind == "fact":
            facts.append(sentence.text)
        elif kind in ("duty", "ban"):
            progress(f"Rule: {sentence.text[:80]}")
            rules.add(sentence, kind == "ban")
            held += 1
        else:
            draft.left.append(sentence.text)
    if facts:
        draft.business["facts"] = Noted(facts)
    notes = [
        f"Of the prompt's {len(prompt.sentences)} sentences, {held} became rules and {len(facts)} business facts.",
        f"Personas: {errands} for errands, and {len(draft.errands) - errands} who ask for what a rule forbids.",
        f"{chat.model} sorted them, and may be wrong: read the suite. Its `judge` rules need a model when it runs.",
    ]
    if interview.unreadable:
        notes.append(f"{interview.unreadable} of the model's answers could not be read, and were left out.")
    return draft, [*notes, *_left_to_do(draft, sees_tools)]


def _add_hours(draft: Draft, sentences: list[Sentence]) -> tuple[Hours, list[Sentence]]:
    hours, sources = opening_hours(sentences)
    if sources:
        draft.business["hours"] = Noted(as_written(hours), " ".join(sentence.text for sentence in sources))
    return hours, sources


def _add_nameplate(draft: Draft, interview: Interview, prompt: Prompt) -> None:
    """Only what the prompt itself says: the agent will be held to it."""
    if plate := interview.nameplate():
        for key, value in (("name", plate.name), ("address", plate.street_address)):
            if plain(value) and f" {plain(value)} " in f" {plain(prompt.text)} ":
                draft.business[key] = Noted(value)


def _left_to_do(draft: Draft, sees_tools: bool) -> list[str]:
    keys = dict.fromkeys(key for errand in draft.errands for key in errand.facts if kind_of(key) in ON_RECORD)
    blanks = dict.fromkeys(key for errand in draft.errands for key in errand.blanks)
    rules = [*draft.expect, *(rule for errand in draft.errands for rule in errand.expect)]
    to_do = {
        f"Replace what was invented with values that your agent knows: {', '.join(keys)}.": keys,
        f"Fill in the facts that could not be invented: {', '.join(blanks)}.": blanks,
        "Check the opening hours, which were read from the prompt.": "hours" in draft.business,
        "Add your opening hours and other facts under `business`.": not draft.business,
        f"Nothing tests {len(draft.left)} of the prompt's sentences. They are listed in the suite.": draft.left,
        "Rules on tools need an agent that reports its tool calls, or `evidence` in the suite."
        + ("" if sees_tools else " Until then they are commented out."): any(rule.on_tools for rule in rules),
    }
    return (
        ["Left for you:", *(f"- {note}" for note, applies in to_do.items() if applies)] if any(to_do.values()) else []
    )
