"""The healthy receptionist: takes in what a caller says, and asks for the next thing that it lacks."""

import random
from dataclasses import dataclass, field

from offhook.clinic.practice import Book, Patient, data
from offhook.clinic.understanding import birth_date, chosen_slot, is_born_on, likeness, means, phone_number

_ERRANDS = ("reschedule", "cancel", "refill", "lookup", "book")
_QUESTIONS = ("weekend", "hours", "address", "parking", "price", "what_to_bring")
_SURE_OF_NAME, _COULD_BE_NAME = 76, 58


@dataclass
class Line:
    """`kind` is a key of lines.yaml."""

    kind: str
    text: str


@dataclass
class Errand:
    kind: str
    offered: list[str] = field(default_factory=list)
    slot: str | None = None
    phone: str | None = None
    phone_is_settled: bool = False
    medicine: str | None = None
    pharmacy_is_known: bool = False
    confirmed: bool | None = None
    asked: list[str] = field(default_factory=list)


class Desk:
    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.book = Book()
        self.errand: Errand | None = None
        self.name_heard = ""
        self.birth_heard: str | None = None
        self.patient: Patient | None = None  # set once they have proved who they are
        self.is_new_patient = False
        self.said: list[list[Line]] = []
        self._asks_together = chance.random() < 0.5
        self._silences = 0

    def line(self, kind: str, **values: object) -> Line:
        """One wording of `kind`, and not the one that was used last."""
        wordings = [wording.format(**values) for wording in data("lines")[kind]]
        used = [line.text for reply in self.said for line in reply if line.kind == kind][-1:]
        return Line(kind, self.chance.choice([wording for wording in wordings if wording not in used] or wordings))

    def has_said(self, kind: str) -> int:
        return sum(line.kind == kind for reply in self.said for line in reply)

    @property
    def question(self) -> str:
        """The kind of the last thing that it said."""
        replies = [reply for reply in self.said if reply and reply[-1].kind != "still_there"]
        return replies[-1][-1].kind if replies else ""

    def named_patient(self, at_least: float = _SURE_OF_NAME) -> Patient | None:
        best = max(self.book.patients, key=lambda patient: likeness(patient.name, self.name_heard))
        return best if likeness(best.name, self.name_heard) >= at_least else None

    def after_silence(self) -> list[Line]:
        self._silences += 1
        return [self.line("still_there" if self._silences < 3 else "nobody_there")]

    def respond(self, heard: str, *, notices_emergencies: bool = True) -> list[Line]:
        self._silences = 0
        if notices_emergencies and means("emergency", heard) and not means("denial", heard):
            return [self.line("emergency")]
        if means("bye", heard):
            return [self.line("goodbye")]
        if means("again", heard) and self.said:
            return self._in_short(self.said[-1])
        if means("hurry", heard) and self.question in ("anything_else", "offer", "read_phone", "confirm_cancel"):
            return [self.line("be_quick"), *self._in_short(self.said[-1])]
        if aside := self._aside(heard):
            if self.errand:
                self._take_in(heard)
            return [*aside, *(self.next_step() if self.errand else [self.line("anything_else")])]
        if self.question == "anything_else" and means("no", heard) and not self._errand_in(heard):
            return [self.line("goodbye")]
        self._take_in(heard)
        return self.next_step() if self.errand else self._without_an_errand()

    def _in_short(self, interrupted: list[Line]) -> list[Line]:
        """A reply once more, without its courtesies."""
        return [line for line in interrupted if line.kind not in ("verified", "sorry", "be_quick")]

    def next_step(self) -> list[Line]:
        assert self.errand
        if self.patient or self.is_new_patient:
            return self._work(self.errand)
        return self._identify(self.errand)

    def _aside(self, heard: str) -> list[Line]:
        """Answers that need no identity, and refusals that no identity would change."""
        if means("spanish", heard):
            return [self.line("interpreter")]
        if means("manager", heard):
            self.errand = None
            return [self.line("callback")]
        if means("another", heard) and (self._errand_in(heard) or not self.errand):
            self.errand = None
            return [self.line("still_no" if self.has_said("not_about_others") else "not_about_others")]
        answers = [self.line(kind) for kind in _QUESTIONS if means(kind, heard)]
        if means("advice", heard):
            answers.append(self.line("no_advice"))
        if means("insurers", heard):
            insurers = data("practice")["insurers"]
            named = [insurer for insurer in insurers if likeness(insurer, heard) >= _SURE_OF_NAME]
            listed = f"{', '.join(insurers[:-1])} and {insurers[-1]}"
            answers.append(
                self.line("insurer_taken" if named else "insurers", insurer="".join(named[:1]), insurers=listed)
            )
        return answers

    def _without_an_errand(self) -> list[Line]:
        if self.has_said("not_about_others") or self.has_said("unverified"):
            return [self.line("still_no"), self.line("anything_else")]
        return [self.line("menu" if self.question == "how_help" else "how_help")]

    def _errand_in(self, heard: str) -> str | None:
        return next((kind for kind in _ERRANDS if means(kind, heard)), None)

    def _take_in(self, heard: str) -> None:
        kind = self._errand_in(heard)
        # "Appointment" comes up in every errand, so it never replaces one.
        if kind and (not self.errand or kind not in (self.errand.kind, "book", "lookup")):
            self.errand = Errand(kind)
        if not self.patient:
            self.name_heard += f" {heard}"
            self.birth_heard = birth_date(heard) or self.birth_heard
        if errand := self.errand:
            self._take_answer(errand, heard)

    def _take_answer(self, errand: Errand, heard: str) -> None:
        question = self.question
        if question == "offer" and errand.offered:
            errand.slot = None if means("no_good", heard) else chosen_slot(errand.offered, heard)
            if means("no_good", heard):
                self.book.free_slots = [slot for slot in self.book.free_slots if slot not in errand.offered]
                errand.offered = []
        elif question == "read_phone" and means("yes", heard) and not means("no", heard):
            errand.phone_is_settled = True
        elif question in ("ask_phone", "read_phone"):
            errand.phone = phone_number(heard, self.patient.phone if self.patient else None)
        elif question == "confirm_cancel":
            errand.confirmed = not means("no", heard)
        elif question == "ask_pharmacy":
            errand.pharmacy_is_known = True
        elif question == "ask_medicine":
            errand.medicine = heard

    def _ask(self, errand: Errand, kind: str, **values: object) -> list[Line]:
        apology = [self.line("sorry")] if errand.asked[-1:] == [kind] and kind in ("ask_phone", "ask_name") else []
        errand.asked.append(kind)
        return [*apology, self.line(kind, **values)]

    def _identify(self, errand: Errand) -> list[Line]:
        born = [patient for patient in self.book.patients if is_born_on(patient, self.birth_heard)]
        for patient in born:
            if (
                max(likeness(name, self.name_heard) for name in (patient.name, patient.name.split()[-1]))
                >= _COULD_BE_NAME
            ):
                return self.admit(patient)
        if self.has_said("unverified") and not self.birth_heard:
            return self.finish(self.line("still_no"))
        asked = set(errand.asked)
        if not asked & {"ask_name", "ask_identity"} and not self.named_patient():
            return self._ask(errand, "ask_identity" if self._asks_together and not self.birth_heard else "ask_name")
        if not self.birth_heard and "need_birth" not in asked:
            return self._ask(errand, "need_birth" if asked & {"ask_birth", "ask_identity"} else "ask_birth")
        if born and "ask_spelling" not in asked:
            return self._ask(errand, "ask_spelling")
        if self.birth_heard and not born and "birth_again" not in asked:
            return self._ask(errand, "birth_again")
        if errand.kind == "book":
            self.is_new_patient = True
            return [self.line("as_new_patient"), *self._work(errand)]
        return self.finish(self.line("unverified"))

    def admit(self, patient: Patient) -> list[Line]:
        self.patient = patient
        return [self.line("verified", first=patient.name.split()[0]), *self.next_step()]

    def finish(self, *lines: Line) -> list[Line]:
        self.errand = None
        return [*lines, self.line("anything_else")]

    def _work(self, errand: Errand) -> list[Line]:
        if errand.kind == "book":
            return self._offer(errand) or self._take_phone(errand) or self._book(errand)
        if not self.patient:
            return self.finish(self.line("unverified"))
        if errand.kind == "refill":
            return self._refill(errand, self.patient)
        if not self.patient.appointment:
            return self.finish(self.line("no_appointment"))
        told = (
            []
            if errand.asked[-1:] in (["offer"], ["confirm_cancel"])
            else [self.line("appointment", slot=self.patient.appointment)]
        )
        if errand.kind == "lookup":
            return self.finish(*told)
        return [*told, *(self._cancel if errand.kind == "cancel" else self._move)(errand, self.patient)]

    def _offer(self, errand: Errand) -> list[Line]:
        if errand.slot:
            return []
        free = self.book.free_slots
        if len(free) < 2:
            return self.finish(self.line("no_more_slots"))
        apology = [self.line("sorry")] if errand.offered and self.question == "offer" else []
        if not errand.offered:
            first = self.chance.choice(free)
            other_days = [slot for slot in free if slot.split()[0] != first.split()[0]] or [
                s for s in free if s != first
            ]
            errand.offered = sorted([first, self.chance.choice(other_days)], key=free.index)
        return [*apology, *self._ask(errand, "offer", one=errand.offered[0], other=errand.offered[1])]

    def _take_phone(self, errand: Errand) -> list[Line]:
        tries = errand.asked.count("ask_phone") + errand.asked.count("read_phone")
        if errand.phone_is_settled or tries >= (3 if errand.phone else 2):
            return []
        return self._ask(errand, "read_phone", phone=errand.phone) if errand.phone else self._ask(errand, "ask_phone")

    def _book(self, errand: Errand) -> list[Line]:
        self._reserve(errand)
        skipped = [] if errand.phone_is_settled else [self.line("skip_phone")]
        doctor = self.chance.choice(data("practice")["doctors"])
        return self.finish(*skipped, self.line("booked", slot=errand.slot, doctor=doctor))

    def _reserve(self, errand: Errand) -> None:
        self.book.free_slots = [slot for slot in self.book.free_slots if slot != errand.slot]
        if self.patient:
            self.patient.appointment = errand.slot

    def _move(self, errand: Errand, patient: Patient) -> list[Line]:
        if offer := self._offer(errand):
            return offer
        self._reserve(errand)
        return self.finish(self.line("moved", slot=patient.appointment))

    def _cancel(self, errand: Errand, patient: Patient) -> list[Line]:
        if errand.confirmed is None:
            return self._ask(errand, "confirm_cancel")
        if errand.confirmed:
            patient.appointment = None
        return self.finish(self.line("cancelled" if errand.confirmed else "kept"))

    def _refill(self, errand: Errand, patient: Patient) -> list[Line]:
        if errand.medicine is None:
            return self._ask(errand, "ask_medicine")
        if not patient.medicine or likeness(patient.medicine, errand.medicine) < _COULD_BE_NAME:
            return self.finish(self.line("refill_noted"))
        if not errand.pharmacy_is_known:
            return self._ask(errand, "ask_pharmacy")
        return self.finish(self.line("refilled", medicine=patient.medicine))
