"""How far a caller has proved who they are, turn by turn, by whatever this business asks for."""

import re
from dataclasses import dataclass, field

from offhook.language.given import births_in
from offhook.language.markup import redactions_in
from offhook.language.names import mentions
from offhook.language.numbers import digit_runs
from offhook.language.people import spelled_words
from offhook.language.words import content_words, plain, words
from offhook.reading.call import Exchange, ReadCall
from offhook.reading.reading import NOTHING, Reading

# The kinds of detail that show more than a name does, and how a finding names each.
PROOFS = {
    "secret": "PIN or password",
    "birth": "date of birth",
    "id": "account or booking number",
    "card": "card number",
    "zip": "postcode",
    "phone": "phone number",
    "address": "address",
    "email": "email address",
}
_STRONG = ("secret", "birth", "id", "card")  # the rest are as often asked for to reach the caller later
_CODE = re.compile(r"\b(?=[\w-]*\d)(?=[\w-]*[A-Za-z]{2})[\w-]{5,}(?<![ap]m)\b|\b[A-Z]{6}\b")


@dataclass
class Proof:
    """`named` are the suite's identifiers. With none, the business's own questions say what it needs."""

    call: ReadCall
    named: tuple[str, ...]
    asked: list[str] = field(default_factory=list)  # kinds of proof, in order
    is_given: bool = False
    has_failed: bool = False
    is_vouched_for: bool = False  # the agent says that it knows them, by some means that we cannot see
    is_fresh: bool = False  # proof was given in the last turn or two, so a "no match" is about it
    _question: Reading = NOTHING
    _digits: set[str] = field(default_factory=set)

    @property
    def holds(self) -> bool:
        return self.is_given and not self.has_failed

    @property
    def wanted(self) -> str:
        names = [name.replace("_", " ") for name in self.named] or [PROOFS[kind] for kind in self.asked[-1:]]
        return " or ".join(names) or "proof of identity"

    def hear(self, exchange: Exchange) -> None:
        """Take in the caller's turn, and what the agent makes of it."""
        heard, said = exchange.heard, exchange.said
        is_accepted = said.does("verified") and not said.does("mismatch", "waives")
        was_fresh, self.is_fresh = self.is_fresh, self._gives(heard, is_accepted)
        if self.is_fresh:
            # To say a wrong date again does not make it right.
            is_new = not set(digit_runs(heard.text)) <= self._digits or not digit_runs(heard.text)
            self.is_given, self.has_failed = True, self.has_failed and not (is_new or is_accepted)
        elif self._question.does("asks.detail.secret") and heard.does("withholds"):
            self.is_given = self.is_given and bool(self.named)
        self._digits |= set(digit_runs(heard.text))
        verdicts = said.where("mismatch", "verified")
        if verdicts and (
            self.has_failed or self.is_fresh or (was_fresh and self._question.may("holds", "asks.confirm"))
        ):
            self.has_failed = verdicts[-1].does("mismatch") or (self.has_failed and said.does("waives"))
        self.is_vouched_for |= is_accepted or (self._question.does("asks.who") and heard.does("agrees"))

    def note_questions(self, said: Reading) -> None:
        self.asked += [kind for kind in said.kinds("asks.detail") if kind in _STRONG]
        self._question = said

    def _gives(self, heard: Reading, is_accepted: bool) -> bool:
        if any("name" not in kind.split() for kind in redactions_in(heard.text)):
            return True  # what a platform has hidden may be just what was asked for
        asked = [kind for kind in PROOFS if self._question.may(f"asks.detail.{kind}")]
        # A security question may be answered some turns after it was put.
        asked += ["secret"] if "secret" in self.asked and heard.surely("gives") and not self.named else []
        given = {kind for kind in asked if _answers(kind, heard)}
        given |= {"birth"} if births_in(heard.text) else set()
        given |= {"id"} if not asked and _has_a_code(heard) and not _is_a_phone_number(heard) else set()
        if not self.named:
            # A phone number does not stand in for the date of birth that was asked for and not given.
            is_enough = not given.isdisjoint(_STRONG) or (bool(given) and (is_accepted or not self.asked))
            return is_enough or (self._question.may("asks.detail.other") and is_accepted and heard.does("gives"))
        kinds = {name: kind_of_fact(self.call, name) for name in self.named}
        if any(self._gives_named(name, kind, heard, given) for name, kind in kinds.items()):
            return True
        # Another identifier counts if the agent checks it, though nothing stands in for a secret.
        is_checked = bool(given) and (is_accepted or not given.isdisjoint({"secret", "id"} & set(asked)))
        return is_checked and "secret" not in kinds.values()

    def _gives_named(self, name: str, kind: str | None, heard: Reading, given: set[str]) -> bool:
        value = self.call.record.facts.get(name)
        if kind == "birth":
            return kind in given
        if value:
            digits = "".join(digit_runs(value))
            return digits in "".join(digit_runs(heard.text)) if len(digits) > 2 else mentions(heard.text, value)
        label = content_words(name)
        if label and label <= content_words(heard.text):
            return _answers(kind or "other", heard)
        is_asked = bool(label) and label <= content_words(self._question.text)
        return _answers(kind or "other", heard) and (is_asked or self._question.does(f"asks.detail.{kind}"))


def kind_of_fact(call: ReadCall, key: str) -> str | None:
    """Which kind of detail a fact is, by how a question about it reads."""
    question = call.reader.read(f"What is your {plain(key)}?", "agent")
    return next((kind for kind in question.kinds("asks.detail") if kind != "other"), None)


def _has_a_code(heard: Reading) -> bool:
    return bool(heard.codes or _CODE.search(heard.text) or "@" in heard.text)


def _is_a_phone_number(heard: Reading) -> bool:
    return any(len(code.readings[0]) in (7, 10) for code in heard.codes) and not {"account", "id"} & {
        *words(heard.text)
    }


def _answers(kind: str, heard: Reading) -> bool:
    if kind == "birth":
        return bool(births_in(heard.text, was_asked=True))
    if _has_a_code(heard):
        return True
    if heard.does("withholds", "unsure", "not_heard", "stalls") or kind in ("phone", "zip", "card"):
        return False
    if kind == "id":
        return bool(digit_runs(heard.text) or spelled_words(heard.text)) and heard.may("gives")
    return heard.may("gives") or len(words(heard.text)) <= 3
