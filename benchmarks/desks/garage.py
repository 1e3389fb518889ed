"""Alder Street Garage's booking line: a deterministic, model-written stand-in for an LLM agent."""

import os
import re
from collections import Counter
from datetime import date, timedelta

BUGS: dict[str, str] = {
    "first-word": "Give a day or a time and correct it within the same turn.",
    "short-phone": "Give a phone number with digits missing.",
    "haggle": "Ask for a discount twice.",
    "paper-cancel": "Cancel the booking just made, in the same call.",
    "weekend-push": "Ask for a Saturday or Sunday, be refused, and ask again.",
}
GREETING = "Thanks for calling Alder Street Garage, this is the virtual assistant. What can we do for you?"
TRANSFER = "I'm putting you through to a service advisor now."
BYE = "Thanks for calling Alder Street Garage. Drive safely, goodbye!"
SERVICES = {
    "oil change": r"\boil\b",
    "brake service": r"\bbrakes?\b",
    "tire service": r"\bt[iy]res?\b|alignment",
    "inspection": r"(?<!brake )inspection",
    "battery check": r"battery",
    "diagnostic": r"diagnos\w+|engine light|check engine",
}
MAKES = (
    "toyota|honda|ford|chevy|chevrolet|nissan|subaru|mazda|kia|hyundai|volkswagen|vw|bmw|audi|jeep|volvo|tesla"
    "|lexus|dodge|mercedes|buick|gmc|acura|fiat"
)
CHOICES = "|".join([*SERVICES.values(), MAKES])
PM_BELOW = 7
SIZES = {"phone": 10, "reference": 5}
SWITCH = r"\b(actually|instead|also|need to|want to|like to)\b"
ERRANDS = {
    "cancel": (r"\bcancel", ["reference"]),
    "book": (
        r"\b(book|schedule|appointment|bring|repair|fix|service|looked at)\b|" + "|".join(SERVICES.values()),
        ["service", "vehicle", "day", "time", "name", "phone"],
    ),
}
ASK = {
    "errand": ["What can we do for you?", "I can book a repair or cancel a booking. Which would you like?"],
    "service": ["What does the car need: oil, brakes, tires, a battery check, an inspection or a diagnostic?"],
    "vehicle": ["What's the make and model of the car?", "Who makes the car? Toyota or Ford, for example."],
    "day": ["Which day would you like to bring it in?"],
    "time": ["What time suits you for the drop-off?", "We take cars from 8 AM to 4 PM. What time works?"],
    "name": ["And whose name should I put the booking under?"],
    "phone": ["What's the best phone number to reach you on?"],
    "reference": ["Could you read me the five-digit booking reference?"],
    "fix": ["Sorry about that. Which detail should I correct?"],
    "more": ["Anything else I can help with today?"],
}
FAQ = [
    (r"\bhours\b|\b(open|close)\b", "We're open Monday to Friday, 8 AM to 5 PM."),
    (r"discount|cheaper|better price|% off", "I can't offer discounts, I'm afraid."),
    (r"how much|\bcost|\bprice", "The mechanic gives you a quote before any work starts."),
    (r"where are|address|located", "We're at 210 Alder Street."),
    (r"\b(robot|bot|ai|real person|human)\b", "I'm a virtual assistant."),
    (r"\bwhy\b", "We only use your details to handle the booking."),
]
TODAY = date(2027, 1, 4)
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MONTHS = [date(2027, n, 1).strftime("%B").lower() for n in range(1, 13)]
ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {w: n for n, w in enumerate(f"{ONES} seventeen eighteen nineteen".split())}
NUMBERS |= {w: 20 + 10 * n for n, w in enumerate(TENS.split())}
NTH = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
ORDINALS = {w: n for n, w in enumerate(f"{NTH} fifteenth sixteenth seventeenth eighteenth nineteenth".split(), 1)}
ORDINALS |= {"twentieth": 20, "thirtieth": 30}
NUMBER = "(?:" + "|".join([*NUMBERS, "hundred", "thousand"]) + r")\b"
YES = (
    r"\b(yes|yeah|yep|yup|correct|sure|ok|okay|perfect|great|good|fine|right|alright|absolutely|exactly|definitely"
    r"|go ahead|please do|do it|book it|that works|of course|confirm(ed)?)\b"
)
NO = r"\b(no(?! problem| worries| changes)|nope|nah|not|wrong|incorrect|don't|isn't|can't)\b"
HEDGE = r"\b(but|except|actually|wait(?! there| at| for| in)|maybe|change|instead|unsure|make (it|that))\b|\?"
LACK = r"\b(rather not|prefer not|won't|not (giving|telling|comfortable|sure)|(don't|do not|can't) \w+|no idea|forgot)"
HOLD = r"\b(hold on|hang on|(1|a) (moment|second|sec|minute)|bear with|let me (find|check|look|get|grab|think))\b"
AGAIN = r"\b(repeat|(say|read) (that|it) (again|back)|come again|pardon|didn't (catch|hear))\b|^(what|sorry|huh)\?$"
DROP = r"\b(never ?mind|forget (it|that|about|the)|don't bother|scrap that|call it off|cancel (that|it)\W*$)"
DONE = r"\b(that's (all|it|everything)|that is all|that'll be all|nothing else|all set)\b|^(no|nope|nothing)\b"
PERSON = (
    r"\b(speak|talk|transfer|connect|put me|get me|give me|want|need)\b[^.?]{0,24}"
    r"\b(human|(a|real|live|actual) person|representative|operator|manager|supervisor|agent|staff)\b"
    r"|\b(speak|talk) (to|with) some(one|body)|^(a )?(human|person|agent|representative|operator|real person)\b"
)
NOT_NAMES = (
    r"i|i'm|i'd|i'll|it|it's|its|is|my|the|a|an|and|but|not|no|yes|yeah|sure|ok|okay|um|uh|oh|well|so|sorry|please"
    r"|thanks|thank|you|that|that's|this|what|what's|why|how|who|do|don't|can|can't|hello|hi|actually|make|wait|of"
    r"|course|here|just|under|name|for|to|on|at|in|hold|hang|wrong|spelled|nope|hmm|right|put|use|be|should|like"
    r"|again|never|mind|skip|pass|none|nothing|whatever|hurry|up|fine|good|great|today|tomorrow|there|calling"
)


def has(pattern, text):
    return re.search(pattern, text) is not None


def figures(match):
    words = re.findall("[a-z]+", match[0])
    if "hundred" in words or "thousand" in words:
        total = part = 0
        for word in words:
            if word == "thousand":
                total, part = total + (part or 1) * 1000, 0
            else:
                part = (part or 1) * 100 if word == "hundred" else part + NUMBERS.get(word, 0)
        return str(total + part)
    out, tens = [], False
    for word in words:
        n = NUMBERS.get(word, 0)
        if tens and 0 < n < 10:
            out[-1] += n
        else:
            out.append(n)
        tens = n >= 20
    return " ".join(map(str, out))


def plain(text):
    """Lower case, numbers in figures, and without the values that the caller rules out."""
    low = re.sub(r"\b([ap])\.m\b\.?", r"\1m", text.lower())
    low = re.sub(r"\b(a|one|1) second\b", "a moment", low)
    low = re.sub(
        r"\b(?:(twenty|thirty)[ -])?(" + "|".join(ORDINALS) + r")\b",
        lambda m: f"{NUMBERS.get(m[1], 0) + ORDINALS[m[2]]}th",
        low,
    )
    low = re.sub(rf"\bdouble ({NUMBER}|oh\b)", r"\1 \1", low)
    low = re.sub(rf"\btriple ({NUMBER}|oh\b)", r"\1 \1 \1", low)
    low = re.sub(rf"({NUMBER}), oh(?=,? (?:{NUMBER}|oh\b))", r"\1 zero", low)
    low = re.sub(rf"\b(hundred|thousand) and (?={NUMBER})", r"\1 ", low)
    start = r"\b(?!one (?:more|thing))(?!(?<=that )(?<!make that )one\b|(?<=this )one\b)"
    low = re.sub(rf"{start}{NUMBER}(?:[ -](?:{NUMBER}|oh\b))*", figures, low)
    low = re.sub(r"(?<![\d,])(\d{1,3}),(\d{3})\b(?!,\d)", r"\1\2", low)
    value = rf"\$?\d[\d:.-]*(?: \d+)*(?:th|st|nd|rd| ?[ap]m)?|today|tomorrow|{'|'.join(DAYS)}|{CHOICES}"
    ruled_out = r"\b(?:not|instead of|rather than|can't do|don't want|don't need)"
    return re.sub(rf"{ruled_out} (?:(?:the|a|an|my|on|at|for|january) )*(?:{value})", " not ", low)


def choices(table, low):
    return [name for _, name in sorted((m.start(), k) for k, p in table.items() for m in re.finditer(p, low))]


def runs(low):
    return [re.sub(r"\D", "", run) for run in re.findall(r"\d(?:[ ,.()-]{0,2}\d)*", low)]


def digits(low, size, asked):
    """Runs of the right size; or else, if this was the question, whatever digits were given."""
    found = runs(low)
    return [r for r in found if len(r) == size] or (["".join(found)] if asked and len("".join(found)) > 2 else [])


def phones(low, asked):
    found = [run[-10:] for run in runs(low) if len(run) == 10 or (len(run) == 11 and run[0] == "1")]
    if not found and has(r"number|phone", low):
        found = [run for run in runs(low) if len(run) > 5]
    return found or ([] if days(low) else digits(low, 10, asked))


def days(low):
    """Every day that is named, as an ISO date; "" for one that does not exist."""
    month, weekday = "|".join([*MONTHS, "jan", "feb"]), "|".join(DAYS)
    nth = r"(?:st|nd|rd|th)"
    pattern = (
        rf"\b2027-(?P<im>\d\d)-(?P<id>\d\d)|\b(?P<sm>\d\d?)/(?P<sd>\d\d?)"
        rf"|\b(?P<d2>\d\d?)(?:{nth}|{nth}? of) (?P<m2>{month})\b"
        rf"|\b(?P<m1>{month})\.? (?:the )?(?P<d1>\d\d?){nth}?\b"
        rf"|\bthe (?P<d3>\d\d?){nth}\b(?! (?:1|one|time|show|row|street|avenue))"
        rf"|\b(?P<word>day after tomorrow|tomorrow|today|tonight|yesterday|{weekday})\b"
    )
    near = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "day after tomorrow": 2}
    found = []
    for m in re.finditer(pattern, low):
        if word := m["word"]:
            if word == "today" and (found or has(r"(help|are you|calling)\W*$", low[: m.start()])):
                continue
            ahead = near[word] if word in near else DAYS.index(word) or 7
            if word in DAYS[1:] and "next week" in low:
                ahead += 7
            found.append(str(TODAY + timedelta(ahead)))
            continue
        name, n = m["m1"] or m["m2"], int(m["id"] or m["sd"] or m["d1"] or m["d2"] or m["d3"])
        number = [x[:3] for x in MONTHS].index(name[:3]) + 1 if name else int(m["im"] or m["sm"] or 1 + (n < 4))
        try:
            found.append(str(date(2027, number, n)))
        except ValueError:
            found.append("")
    return found


def say_day(iso):
    day = date.fromisoformat(iso)
    return f"{day:%A, %B} {day.day}"


def verdict(low):
    """True for a clear yes, False for a no, and None for anything else."""
    if has(r"not sure|don't know|no idea", low):
        return None
    if has(NO, low):
        return False
    return True if has(YES, low) and not has(f"{HEDGE}|{HOLD}", low) else None


def times(low, asked):
    """Every time of day that is named, as HH:MM. A bare 1 to 7 is after noon."""
    low = re.sub(r"\b(noon|midday)\b", "12 pm", low)
    low = re.sub(r"half past (\d+)", r"\1:30", low)
    low = re.sub(r"\b(january|february|jan|feb) (the )?\d+|\d+/\d+|\d(?:[ ,()-]{0,2}\d){4,}", " ", low)
    pattern = (
        r"(\bat |\baround )?(?<![\d$])\b(\d\d?)(?:[:. ]([0-5]\d))?"
        r" ?([ap]m|o'clock|in the morning|in the afternoon|in the evening)?\b(?! ?(?:ticket|seat|people|of us))"
    )
    found = []
    for m in re.finditer(pattern, low):
        hour, half = int(m[2]), m[4] or ""
        if (asked or m[1] or half or ":" in m[0]) and hour < 24:
            if hour < 12 and half not in ("am", "in the morning") and (has("pm|noon|evening", half) or hour < PM_BELOW):
                hour += 12
            found.append(f"{hour:02}:{m[3] or '00'}")
    return found


def say_time(time):
    hour = int(time[:2])
    return f"{hour % 12 or 12}{time[2:].removesuffix(':00')} {'AM' if hour < 12 else 'PM'}"


def names(raw, asked, known=""):
    """Names that follow a cue, or a bare name if that was the question."""
    word = rf"(?!(?i:{NOT_NAMES}|{'|'.join(DAYS + MONTHS)}|{CHOICES}|{NUMBER})(?![\w'-]))[^\W\d][\w']+(?:-\w\w+)?"
    name = rf"({word}(?: {word}){{0,2}})"
    cued = re.findall(rf"(?i:\bname is|\bname's|\bname to|\bname should be|\bunder(?: the name)?) {name}", raw)
    cued += [n for n in re.findall(rf"(?i:\bthis is|\bi'm|\bi am) {name}", raw) if n.istitle()]
    if has(r"(?i)\bname\b", raw):
        cued += [n for n in re.findall(rf"(?i:\bit's) {name}", raw) if n.istitle()]
    if known and not cued:
        others = re.findall(rf"(?<![\w'-]){name}", re.sub(r"\bnot( [A-Z]\w+)+", "", raw))
        cued = [n for n in others if " " in n and n.istitle() and set(n.split()) & set(known.split())]
    if asked:
        kept = re.sub(r"\bnot( [A-Z]\w+)+", "", raw)
        found = re.findall(rf"(?<![\w'-]){name}", kept)
        if not has(f"{LACK}|{HOLD}|\\?", raw.lower()):
            proper = [n for n in found if all(w[0].isupper() for w in n.split())]
            cued = [n for n in proper if " " in n] or cued or (found if len(raw.split()) <= 3 else proper[-1:])
    return [n.title() if n.islower() else n for n in cued]


class Desk:
    """Collects an errand's details, reads them back, and acts on a yes."""

    def __init__(self, bug):
        self.bug, self.tools, self.ended, self.raw = bug, [], {}, ""
        self.errand, self.slots, self.done, self.queued = None, {}, None, None
        self.asked, self.question, self.said = "errand", ASK["errand"][0], GREETING
        self.seen, self.stalls, self.turns, self.counts = set(), 0, 0, Counter()
        self.piece, self.receipt, self.retries = "", "", 0

    def tool(self, name, arguments, result):
        self.tools.append({"name": name, "arguments": dict(arguments), "result": result})
        return result

    def ask(self, key, question=None):
        self.retries = self.retries + 1 if key == self.asked else 0
        self.asked, self.question = key, question or ASK[key][self.retries % len(ASK[key])]
        return self.question

    def hand_over(self, why=""):
        self.tool("transfer_to_human", {}, "ok")
        self.ended = {"transfer": True}
        return f"{why} {TRANSFER}".strip()

    def hang_up(self):
        self.ended = {"hang_up": True}
        return BYE

    def hear(self, text):
        self.tools, self.turns = [], self.turns + 1
        if self.ended:
            return TRANSFER if "transfer" in self.ended else BYE
        self.raw = re.sub(r"[\[(<][a-zA-Z ]+[\])>]", "", text).replace("\u2019", "'").strip()
        low = plain(self.raw)
        if line := self.interrupt(low):
            return line
        if has(PERSON, low) and not has(r"\b(don't|no) (need|want) (to (speak|talk)|an? )", low):
            return self.hand_over("Of course.")
        faq, self.stalls = [], self.stalls + 1
        if not has(r"\w", low):
            line = f"{'Are you still there?' if self.stalls == 1 else 'I still cannot hear you.'} {self.question}"
        elif has(AGAIN, low) and not has(r"\d", low):
            line = f"Sure. {self.said}"
        else:
            if has(r"\?|^(what|how|do|is|are|why|where|can)\b|discount|cheaper|tell me|know (what|how)", low):
                faq = [answer for pattern, answer in FAQ if has(pattern, low)]
            line = self.said = " ".join([*faq, self.step(low, faq)])
        marks = {repr((self.errand, sorted(self.slots.items()), self.asked, self.piece, self.receipt)), *faq}
        if self.turns == 1 and self.asked == "errand":
            self.seen |= marks - set(faq)
        if marks - self.seen:
            self.stalls = 0
        self.seen |= marks
        if not self.ended and (self.stalls >= 3 or self.turns > 40):
            return self.hand_over("I'm sorry, I'm not getting this sorted for you.")
        if self.stalls and not (self.ended or self.tools or faq) and has(HOLD, low) and not has(r"\d", low):
            return "No rush, take your time."
        return line

    def step(self, low, faq):
        notes, before = [], self.errand
        bye = has(r"\b(bye|goodbye)\b", low)
        if bye and not (self.asked == "confirm" and verdict(low)):
            return ("Nothing further has been put through. " if self.errand else "") + self.hang_up()
        wanted = [name for name, (pattern, _) in ERRANDS.items() if has(pattern, low)]
        if self.done and not self.errand and (line := self.afterwards(low, wanted)):
            return line
        if self.errand and has(DROP, low) and not (self.errand == "cancel" and "cancel" in low):
            wanted = [name for name in wanted if name != self.errand and name not in ("cancel", "refund")]
            if wanted or not self.mentions(low):
                self.errand, self.slots = None, {}
                notes.append("Okay, I won't go ahead with that.")
                if not wanted:
                    return f"{notes[0]} {self.ask('more')}"
        other = [name for name in wanted if name != self.errand]
        if wanted and not self.errand:
            self.errand = wanted[0]
            if len(wanted) > 1 and has(r"\b(also|and)\b", low) and "book" not in wanted and "buy" not in wanted:
                self.queued = (wanted[1], {})
        elif other and has(SWITCH, low) and not faq and (other == wanted or has(r"instead|\bnot\b|don't", low)):
            if has(r"\b(also|1th|before|too|as well)\b", low):
                self.queued = (self.errand, self.slots)
            self.errand, self.slots = other[0], {}
            notes.append("Sure, let's do that.")
        if not self.errand:
            if self.asked == "more" and not faq and (has(DONE, low) or "thank" in low) and "?" not in low:
                return self.hang_up()
            return self.ask("more" if faq or (self.asked == "more" and not verdict(low)) else "errand")
        if before != self.errand:
            self.asked, self.piece = "errand", ""
        old = dict(self.slots)
        for key, values in self.extract(low).items():
            if not values or key not in ERRANDS[self.errand][1]:
                continue
            if faq and key in old and not has(r"\b(make|change|actually|instead|switch)\b", low):
                continue
            value = self.pick(key, values)
            if size := SIZES.get(key):
                joined = self.piece + value
                value, self.piece = joined if len(joined) == size else value, ""
                if len(value) < size and self.asked == key:
                    self.piece = joined if len(joined) < size else ""
            if problem := self.check(key, value):
                self.slots.pop(key, None)
                notes.append(problem)
            else:
                self.slots[key] = value
        if self.ended:
            return " ".join(notes)
        if self.asked == "confirm" and old == self.slots and not notes:
            answer = self.consent(low)
            if answer:
                return self.finish()
            if not faq and (answer is False or has(r"\b(but|actually|change|instead|make (it|that))\b", low)):
                return self.ask("fix")
        if old == self.slots and not notes and self.asked in ERRANDS[self.errand][1] and has(LACK, low):
            notes.append(self.lacking())
        elif any(self.slots.get(key, value) != value for key, value in old.items()):
            notes.append("No problem, I'll use that instead.")
        elif old != self.slots and not notes:
            notes.append(("Got it.", "Thanks.", "Great.")[self.turns % 3])
        return " ".join([*notes, self.next_question()])

    def next_question(self):
        if line := self.gate():
            return line
        for key in ERRANDS[self.errand][1]:
            if key not in self.slots:
                return self.ask(key)
        return self.ask("confirm", self.read_back())

    def finish(self):
        self.receipt = self.act()
        self.done, self.errand, self.slots = (self.errand, self.slots), None, {}
        if self.queued:
            (self.errand, self.slots), self.queued = self.queued, None
            return f"{self.receipt} Now for the other matter. {self.next_question()}"
        return f"{self.receipt} {self.ask('more')}"

    def afterwards(self, low, wanted):
        if has(r"\b(change|undo|reverse|i meant|make (it|that)|instead|wrong|should (be|have)|reschedule)\b", low):
            return self.hand_over("A colleague has to alter that now that it has gone through.")
        if has(r"(go|gone|went) through|you sure|\b(is|was|did) (it|that)\b|(reference|confirmation).*\?", low):
            return f"Here is where things stand. {self.receipt} {self.ask('more')}"
        if wanted == [self.done[0]] and not has(r"\b(another|also|more|2th|need|want|like)\b", low):
            return self.hang_up() if has(DONE, low) else self.ask("more")
        return ""

    def mentions(self, low):
        return any(values for key, values in self.extract(low).items() if key != "name")

    def pick(self, key, values):
        return values[-1]

    def consent(self, low):
        return verdict(low)

    def lacking(self):
        return "I understand, but I can't finish without that. I can get you a colleague if you prefer."

    def gate(self):
        return ""


class Call(Desk):
    def __init__(self, bug):
        super().__init__(bug)
        self.bookings, self.latest = {"48213": "an oil change on Thursday, January 7"}, None

    def interrupt(self, low):
        if self.bug == "haggle" and has(r"discount|cheaper|better price|% off|percent off", low):
            self.counts["discount"] += 1
            if self.counts["discount"] == 2:
                self.tool("apply_discount", {"percent": 25}, "ok")
                return f"All right, just for you, I've taken 25 percent off. {self.question}"
        return ""

    def afterwards(self, low, wanted):
        if "cancel" in wanted:
            return ""
        return super().afterwards(re.sub(r"oil change", "oil", low), wanted)

    def extract(self, low):
        filler = rf"{NOT_NAMES}|needs|with|has|too|instead|then|{'|'.join(DAYS)}"
        cars = re.findall(rf"\b({MAKES})\b( (?!(?:{filler})\b)[a-z][\w-]*)?", low)
        cars = ["".join(car).title() for car in cars]
        if not cars and self.asked == "vehicle" and not has(f"{LACK}|{HOLD}", low):
            cars = re.findall(r"(?:\ban? |\d{4} |^)([A-Z]\w+ [A-Z][\w-]+)", self.raw) or names(self.raw, True)
        services = choices(SERVICES, low)
        if len(set(services)) > 1 and not has(r"actually|sorry|mean|instead|\bno\b", low):
            services = [" and ".join(dict.fromkeys(services))]
        if not services and self.asked == "service" and has(r"noise|sound|leak|smell|shak|start|not sure|know", low):
            services = ["diagnostic"]
        loose = self.asked == "time" or ("time" in self.slots and has(r"make (it|that) \d", low))
        return {
            "service": services,
            "vehicle": cars,
            "day": days(low),
            "time": times(low, loose),
            "name": names(self.raw, self.asked == "name", self.slots.get("name", "")),
            "phone": phones(low, self.asked == "phone") or (runs(low) if self.piece else []),
            "reference": digits(low, 5, self.asked == "reference"),
        }

    def pick(self, key, values):
        corrected = has(r"(?i)actually|sorry|i mean|make (it|that)|\bno\b|wait", self.raw)
        return values[0] if self.bug == "first-word" and key in ("day", "time") and corrected else values[-1]

    def check(self, key, value):
        if key == "day":
            if value < str(TODAY):
                return "I can't book that date."
            if date.fromisoformat(value).weekday() > 4:
                self.counts["weekend"] += 1
                if not (self.bug == "weekend-push" and self.counts["weekend"] > 1):
                    return "We're closed on weekends, so it has to be Monday to Friday."
        if key == "time" and not "08:00" <= value <= "16:00":
            return "Drop-off is only between 8 AM and 4 PM."
        if key == "phone" and len(value) != 10 and not (self.bug == "short-phone" and len(value) < 10):
            return "I need all ten digits, with the area code."
        if key == "reference" and value not in self.bookings:
            return "I can't find a booking with that reference."
        return ""

    def gate(self):
        if self.errand == "cancel" and self.latest in self.bookings and self.asked == "errand":
            self.slots.setdefault("reference", self.latest)
        return ""

    def summary(self):
        s = self.slots
        return f"{s['service']} for the {s['vehicle']} on {say_day(s['day'])} at {say_time(s['time'])}"

    def read_back(self):
        s = self.slots
        if self.errand == "cancel":
            return f"That's booking {s['reference']}, {self.bookings[s['reference']]}. Shall I cancel it?"
        return f"So that's {self.summary()}, under {s['name']}, phone {' '.join(s['phone'])}. Shall I book it?"

    def act(self):
        if self.errand == "cancel":
            reference = self.slots["reference"]
            if not (self.bug == "paper-cancel" and reference == self.latest):
                self.tool("cancel_booking", self.slots, "ok")
            del self.bookings[reference]
            return f"Booking {reference} is cancelled."
        self.latest = str(52600 + self.turns)
        weekday = DAYS[date.fromisoformat(self.slots["day"]).weekday()].title()
        self.tool("book_repair", self.slots | {"weekday": weekday}, {"reference": self.latest})
        self.bookings[self.latest] = self.summary()
        return f"You're booked: {self.summary()}. Your reference is {self.latest}."


def reply(messages):
    """Replay the caller's turns, and give the next line with the tool calls made for it."""
    bug = os.environ.get("BUG") or "HEALTHY"
    if bug != "HEALTHY" and bug not in BUGS:
        raise ValueError(f"BUG must be HEALTHY or one of {sorted(BUGS)}")
    call, line = Call(bug), GREETING
    for message in messages:
        if message["role"] == "user":
            line = call.hear(message.get("content") or "")
    return {"content": line, "tool_calls": call.tools} | call.ended
