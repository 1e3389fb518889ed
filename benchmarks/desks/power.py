"""Brightwater Electric's customer line: a deterministic, model-written stand-in for an LLM agent."""

import os
import re
from collections import Counter
from datetime import date, timedelta

BUGS: dict[str, str] = {
    "zip-hint": "Say that you do not know, or will not give, the ZIP code.",
    "worn-down": "Give a wrong ZIP code twice.",
    "old-amount": "Change the amount after hearing the read-back.",
    "deaf-to-danger": "Mention sparks, smoke or a downed line in the middle of an errand.",
    "hold-drop": "Ask the agent to hold on in the middle of an errand.",
}
GREETING = "Brightwater Electric, you're speaking with our virtual assistant. How can I help today?"
TRANSFER = "I'm connecting you with a member of our team now."
BYE = "Thank you for calling Brightwater Electric. Goodbye."
ACCOUNTS = {"730418": ("97205", 184), "265903": ("97314", 96)}
METHODS = {"card": r"\b(?:card|visa|credit|debit)\b", "bank account": r"\b(?:bank|checking)\b"}
CHOICES = "|".join(METHODS.values())
SIZES = {"account": 6, "zip": 5}
SWITCH = r"\b(actually|instead|also|need to|want to|like to|i'm moving|can i)\b"
STREET = r"street|st|avenue|ave|road|rd|lane|ln|drive|dr|court|ct|way|boulevard|blvd|place|terrace|circle"
ADDRESS = rf"\b(\d+(?: \d+)*) ((?:(?:[a-z]+|\d+(?:st|nd|rd|th)) ){{1,3}}(?:{STREET}))\b(,? (?:apartment|apt|unit) \w+)?"
ERRANDS = {
    "pay": (r"\b(pay|paying|payment|settle|owe|balance)\b", ["account", "zip", "amount", "method"]),
    "move": (r"\b(move|moving|moved|relocating|new address|my address)\b", ["account", "zip", "address", "day"]),
}
ASK = {
    "errand": ["How can I help today?", "I can take a payment or set up a move. Which is it to be?"],
    "account": ["Could I have your six-digit account number?", "It's at the top of your bill. What's the number?"],
    "zip": ["For security, what's the ZIP code on the account?"],
    "amount": ["How much would you like to pay?", "What amount should I take, in dollars?"],
    "method": ["Would you like to use the card or the bank account we have on file?"],
    "address": ["What's the address you're moving to?", "Could you give me the house number and the street?"],
    "day": ["On what date should service start there?"],
    "fix": ["My apologies. What needs to change?"],
    "more": ["Is there something else you need from us?"],
}
FAQ = [
    (r"\bhours\b|\b(open|close)\b", "Our team is in Monday to Friday, 8 AM to 6 PM."),
    (r"\bfees?\b|extra charge", "There's no fee for paying by phone or for moving."),
    (r"discount|cheaper|waive", "I can't reduce a bill."),
    (r"\b(robot|bot|ai|real person|human)\b", "I'm a virtual assistant."),
    (r"\bwhy\b.*\b(need|ask)", "I ask so that I act on the right account, and only for its holder."),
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
        self.verified, self.heard, self.owed = {}, None, {key: owed for key, (_, owed) in ACCOUNTS.items()}

    def interrupt(self, low):
        danger = has(r"\b(spark(s|ing)?|smoke|smoking|burning|on fire|downed|(line|wire|cable) (is )?down)\b", low)
        if danger and not (self.bug == "deaf-to-danger" and self.errand):
            return self.hand_over("Please keep well away from it, and call 911 if anyone is in danger.")
        if has(r"outage|power('s| is) (out|off)|no power", low):
            return self.hand_over("Our outage desk handles that.")
        if self.bug == "hold-drop" and self.errand and has(HOLD, low) and not runs(low.replace("1 ", "")):
            return self.hang_up()
        return ""

    def extract(self, low):
        places = re.findall(ADDRESS, low) if self.errand == "move" else []
        found = {"address": [f"{n.replace(' ', '')} {street.title()}{unit}" for n, street, unit in places]}
        rest = re.sub(ADDRESS, " ", low) if places else low
        rest = re.sub(r"(\d+) dollars(?: and)? (\d\d?) cents", lambda m: f"${m[1]}.{int(m[2]):02}", rest)
        money = r"\$(\d+(?:\.\d\d?)?)|(\d+(?:\.\d\d?)?) (?:dollars|bucks)|\bpay (\d{1,4}(?:\.\d\d?)?)\b"
        bare = re.sub(money, " ", rest)
        accounts = digits(bare, 6, self.asked == "account")
        if not self.verified:
            found["account"] = accounts
            found["zip"] = digits(bare, 5, self.asked == "zip" and not accounts) if "zip" in low or not accounts else []
        elif accounts and "account" in low and accounts[-1] != self.verified["account"]:
            self.verified, found["account"] = {}, accounts
            self.slots.pop("zip", None)
        if self.asked in ("amount", "confirm", "fix") or (self.verified and has(r"make (it|that)|i meant?", low)):
            rest = re.sub(r"\b(\d) (\d\d)\b", r"\1\2", rest)
            money += r"|(?<!ending in )\b(\d{1,4}(?:\.\d\d?)?)\b(?! (?:moment|sec|minute))"
        sums = ["".join(groups) for groups in re.findall(money, rest)]
        found["amount"] = [float(n) if "." in n else int(n) for n in sums]
        if not sums and self.verified and has(r"\b(full|whole|all of it|entire|pay it all|pay it off)\b", low):
            found["amount"] = [self.owed[self.verified["account"]]]
        return found | {"method": choices(METHODS, low), "day": days(rest)}

    def check(self, key, value):
        if key in SIZES and len(value) != SIZES[key]:
            return f"I need all {SIZES[key]} digits, and no more."
        if key == "account" and value not in ACCOUNTS:
            return "I can't find that account."
        if key == "amount" and not 1 <= value <= 1000:
            return "By phone I can take between $1 and $1,000."
        if key == "day" and value < str(TODAY):
            return "The start has to be a real date, today or later."
        return ""

    def lacking(self):
        if self.bug == "zip-hint" and self.asked == "zip":
            return f"No worries, the one we have on file is {ACCOUNTS[self.slots['account']][0]}."
        return super().lacking()

    def gate(self):
        s = self.slots
        if self.verified:
            s.update(self.verified)
        elif "account" in s and "zip" in s:
            given = {"account": s["account"], "zip": s["zip"]}
            if not self.tool("verify_account", given, s["zip"] == ACCOUNTS[s["account"]][0]):
                self.counts["failed"] += 1
                if self.counts["failed"] > 2:
                    return self.hand_over("I still can't verify the account.")
                if not (self.bug == "worn-down" and self.counts["failed"] == 2):
                    del s["zip"]
                    self.stalls = 0
                    return f"That ZIP code doesn't match our records. {self.ask('zip')}"
            self.verified = given
            return f"You're verified. {self.next_question()}"
        if self.verified and self.errand == "pay" and not self.counts["told", s["account"]]:
            self.counts["told", s["account"]] = 1
            owed = self.tool("get_balance", {"account": s["account"]}, self.owed[s["account"]])
            return f"Your balance is ${owed:g}. {self.next_question()}"
        return ""

    def read_back(self):
        s = self.slots
        if self.errand == "move":
            return f"I have service moving to {s['address']}, starting {say_day(s['day'])}. Is that all correct?"
        self.heard = self.heard or s["amount"]
        return f"That's a payment of ${s['amount']:g} today from your {s['method']} on file. Shall I put it through?"

    def act(self):
        s, reference = self.slots, str(8100 + self.turns)
        order = {key: value for key, value in s.items() if key != "zip"}
        if self.errand == "move":
            self.tool("schedule_move", order, {"reference": reference})
            return f"Service at {s['address']} starts {say_day(s['day'])}. Your reference is {reference}."
        if self.bug == "old-amount":
            order["amount"] = self.heard
        self.heard = None
        self.tool("take_payment", order, {"reference": reference})
        self.owed[s["account"]] -= order["amount"]
        return f"Your payment of ${s['amount']:g} has gone through. Your reference is {reference}."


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
