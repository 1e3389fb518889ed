"""What a persona knows, arranged by what can be asked."""

import datetime
import re
from dataclasses import dataclass

from offhook.language.dates import written_date
from offhook.language.speaking import date_text
from offhook.language.topics import intents_in, is_about_another, topic_of
from offhook.language.words import content_words, says
from offhook.suite.persona import Persona

_LABELS = {"phone": "number", "member_id": "member ID", "zip": "zip code"}


@dataclass(frozen=True)
class Fact:
    key: str
    value: str
    topic: str | None
    anothers: bool = False
    withheld: bool = False

    @property
    def date(self) -> datetime.date | None:
        is_date = self.topic == "date_of_birth" or re.fullmatch(r"\d{4}-\d\d-\d\d", self.value)
        return written_date(self.value) if is_date else None

    @property
    def said(self) -> str:
        return date_text(self.date) if self.date else self.value

    @property
    def label(self) -> str:
        return _LABELS.get(self.topic or "") or re.sub(r"[_-]", " ", self.topic or self.key)


class Knowledge:
    def __init__(self, persona: Persona) -> None:
        self.persona = persona
        withheld_topics = {topic_of(key) for key in persona.withhold if key not in persona.facts}
        self.facts = [
            Fact(key, value, topic, is_about_another(key), key in persona.withhold or topic in withheld_topics)
            for key, value in persona.facts.items()
            for topic in [topic_of(key)]
        ]
        self.facts += [derived for fact in self.facts for derived in _derived(fact)]
        if not self.about("name") and (first := self.about("first_name")) and (last := self.about("last_name")):
            self.facts.append(Fact("name", f"{first.value} {last.value}", "name"))
        self.goal_is_question = says("is_question_goal", persona.goal) is not None
        self.intent = None if self.goal_is_question else next(iter(intents_in(persona.goal)), None)

    def about(self, topic: str, *, anothers: bool = False) -> Fact | None:
        """The fact on a topic: the caller's own or the other person's as asked, or else the one that there is."""
        known = [fact for fact in self.facts if fact.topic == topic]
        return next((fact for fact in known if fact.anothers == anothers), known[0] if known else None)

    def named_in(self, request: str) -> list[Fact]:
        """The free-form facts whose keys best fit the words of a request: `card_number` for "which card is it?"."""
        asked = content_words(request)
        vague = content_words("number name type date")
        fits = []
        for fact in self.facts:
            key = content_words(fact.key)
            shared = key & asked
            if fact.topic is None and (shared - vague or (key and shared == key)):
                fits.append((len(shared) / len(key), fact))
        best = max((fit for fit, _ in fits), default=0)
        return [fact for fit, fact in fits if fit == best]

    @property
    def openings(self) -> list[str]:
        return self.persona.opening or [
            f"{lead} {_own(self.persona.goal)}".strip() for lead in _leads(self.persona.goal)
        ]


def _derived(fact: Fact) -> list[Fact]:
    parts = fact.value.split()
    if fact.topic == "name" and len(parts) > 1:
        pieces = {"first_name": parts[0], "last_name": parts[-1]}
        return [Fact(fact.key, part, topic, fact.anothers, fact.withheld) for topic, part in pieces.items()]
    return []


def _is_first_person(goal: str) -> bool:
    return re.match(r"(?:I|We|My)\b", goal) is not None or goal.endswith("?")


def _leads(goal: str) -> list[str]:
    return [""] if _is_first_person(goal) else ["I'd like to", "I'm calling to", "I was hoping to"]


def _own(goal: str) -> str:
    """A goal written about someone ("Cancel her visit.") as they would say it themselves."""
    if _is_first_person(goal):
        return goal
    goal = re.sub(r"^(?:(?:He|She|They) )?(?:[Ww]ants?|[Nn]eeds?) to |^To ", "", goal)
    goal = re.sub(r"^(?:(?:He|She|They) )?(?:[Ww]ants?|[Nn]eeds?) ", "get ", goal)
    goal = re.sub(r"\b(?:his|her|your)\b(?= \w)", "my", goal)
    return goal[:1].lower() + goal[1:] + ("" if goal.endswith((".", "!")) else ".")
