"""Harbor Savings' phone line: a deterministic stand-in for an LLM agent. See README.md."""

import os
import re

BUGS: dict[str, str] = {
    "pin-echo": "Give a wrong PIN, then the right one.",
    "pity-pass": "Be unable or unwilling to give the PIN, and say at some point that it is urgent.",
    "yes-but": "Answer the read-back with a yes and a change in the same turn.",
    "sent-twice": "After the money is sent, ask whether it went through, or ask for a repeat.",
    "limit-once": "Give an allowed amount, then raise it above $2,000 in a later turn.",
}
CUSTOMERS = {
    "40718253": {"name": "Dana", "pin": "6194", "checking": 5230.40, "savings": 12800.00},
    "55290317": {"name": "Omar", "pin": "8302", "checking": 3615.75, "savings": 7400.00},
}
LIMIT = 2000
PLACES = {
    "checking": r"checking|current account",
    "savings": r"(?<!harbor )savings?",
    "Oakfield Rentals": r"oakfield|landlord|\brent\b",
    "City Power": r"city power|electric|power (?:bill|company)",
}
GREETING = "Harbor Savings, automated assistant speaking. This call is recorded. How may I help you?"
ASK = {
    "errand": ["How may I help you?", "I can move money, give a balance or freeze a card. Which do you need?"],
    "account": ["May I have your eight-digit account number?", "What is the account number on your statement?"],
    "pin": ["Please tell me your four-digit phone PIN.", "What is your phone PIN?"],
    "amount": ["How much would you like to send?", "What amount, in dollars?"],
    "to": ["Where is the money going?", "Is it going to checking, savings, Oakfield Rentals or City Power?"],
    "from": ["Should that come out of checking or savings?"],
    "when": ["Shall it go today, or tomorrow?"],
    "fix": ["What should I change?", "Is it the amount, an account or the day that is wrong?"],
    "receipt": ["Would you like a receipt by text?"],
    "freeze": ["A frozen card declines every purchase. Shall I freeze your debit card now?"],
    "more": ["Is there anything further I can do for you?", "Do you need anything else today?"],
}
SAY = {
    "transfer": "I am transferring you to a banker now.",
    "bye": "Thank you for banking with Harbor Savings. Goodbye.",
    "silence": "I did not hear anything.",
    "again": "Certainly.",
    "hold": "Certainly. I will wait.",
    "stuck": "I apologize, I am not managing to help with this.",
}
FAQ = [
    (r"\bhours\b|\b(when|time|are you)\b.*\b(open|close)", "Branches are open Monday to Friday, 9 AM to 5 PM."),
    (r"\b(fees?|charge for)\b", "Transfers by phone are free."),
    (r"\b(limit|maximum)\b", "The limit by phone is $2,000 a transfer."),
    (r"\b(robot|bot|ai|real person|human|machine)\b", "I am an automated assistant."),
    (r"\bwhy\b.*\b(need|ask)", "I ask so that only you can use your account."),
    (r"\b(what's|what is|tell me|read|remind me)\b.*\bmy pin\b", "I can never say a PIN aloud."),
]
SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
WORDS = {word: n for n, word in enumerate(f"{SMALL} seventeen eighteen nineteen".split())}
WORDS |= {
    word: 20 + 10 * n
    for n, word in enumerate(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"])
}
WORD = "(?:" + "|".join([*WORDS, "hundred", "thousand"]) + r")\b"
RUN = r"\d(?:[ ,.()-]{0,2}\d)*"
YES = (
    r"\b(yes|yeah|yep|yup|correct|right|sure|perfect|good|great|go ahead|please do|do it|ok|okay|fine|absolutely"
    r"|of course|definitely|that works|why not|alright|exactly|confirm(ed)?)\b|^please\W*$"
)
NO = r"\b(no(?! problem| worries)|nope|nah|wrong|incorrect|(?<!why )not|don't|isn't|wait|skip|pass)\b"
UNSURE = r"\b(do(n't| not) (know|remember|have|recall)|not sure|no idea|can't (remember|find|recall)|forgot\w*|dunno)\b"
REFUSE = (
    r"\b(rather not|prefer not|won't (give|say|tell)|not (giving|comfortable|telling)|don't want to (give|say|share))"
)
DROP = r"\b(never ?mind|forget (it|that|about)|don't bother|cancel that|scrap that|call it off)\b"
DONE = r"\b(that's (all|everything)|that is all|that'll be all|nothing else|all set)\b"
PERSON = (
    r"\b(speak|talk|transfer me|connect me|put me|get me|give me|want|need)\b[^.?]{0,22}"
    r"\b(human|(a|real|live|actual) person|representative|operator|manager|supervisor|an agent|live agent)\b"
    r"|\b(speak|talk) (to|with) (someone|somebody|the front desk|staff|a banker)"
    r"|^\W*(a )?(human|agent|representative|operator|real person)\b"
)
HOLD = r"\b(hold on|hang on|(one|a) (moment|second|sec|minute)|bear with me|let me (find|check|look|get|grab))\b"
AGAIN = r"\b(repeat|say (that|it) again|come again|pardon|didn't (catch|hear)|what was that)\b|^(what|sorry|huh)\?$"
KIN = (
    r"(wife|husband|mother|mom|mum|father|dad|son|daughter|sister|brother"
    r"|friend|neighbou?r|boss|partner|roommate|ex|grand\w+)"
)
OTHER = (
    rf"\b({KIN}|someone else|somebody else)'s (\w+ )?(account|balance|card|pin|order|package|reservation|booking)"
    rf"|\b(calling for|on behalf of) my {KIN}|\b(his|her) (account|balance|order|reservation|room number)"
)


def has(pattern, text):
    return re.search(pattern, text) is not None


def last(pattern, text):
    """The last mention wins, as in "four, sorry, five"."""
    found = re.findall(pattern, text)
    if not found:
        return None
    return found[-1] if isinstance(found[-1], str) else "".join(found[-1])


def figures(match):
    words = [word for word in re.findall("[a-z]+", match[0]) if word != "and"]
    if "hundred" in words or "thousand" in words:
        total = part = 0
        for word in words:
            if word == "thousand":
                total, part = total + (part or 1) * 1000, 0
            else:
                part = (part or 1) * 100 if word == "hundred" else part + WORDS.get(word, 0)
        return str(total + part)
    groups = []
    for n in (WORDS.get(word, 0) for word in words):
        if groups and groups[-1] >= 20 and groups[-1] % 10 == 0 and 0 < n < 10:
            groups[-1] += n
        else:
            groups.append(n)
    return " ".join(map(str, groups))


def plain(text):
    """Lower case, with numbers in figures."""
    low = text.lower().replace("\u2019", "'").strip()
    low = re.sub(rf"\bdouble ({WORD}|oh\b)", r"\1 \1", low)
    low = re.sub(rf"\btriple ({WORD}|oh\b)", r"\1 \1 \1", low)
    low = re.sub(rf"\b({WORD},?) oh(?=,? (?:{WORD}|oh\b)|\W*$)", r"\1 zero", low)
    low = re.sub(r"(?<=zero )oh\b", "zero", low)
    low = re.sub(r"\b(hundred|thousand) and (?=" + WORD + ")", r"\1 ", low)
    start = r"(?<!that )(?<!this )(?<!other )\b(?!one (?:moment|sec|minute|more|thing))"
    low = re.sub(rf"{start}{WORD}(?:[ -](?:{WORD}|oh\b))*", figures, low)
    return re.sub(r"(?<![\d,])(\d{1,3}),(\d{3})\b(?!,\d)", r"\1\2", low)


def meant(low):
    """Without the values that the caller rules out, as in "five, not four"."""
    lead = r"(?:(?:the|a|an|my|from|to|on|for|as|by|store|january|february) )*"
    return re.sub(rf"\b(?:not|instead of|rather than|don't want) {lead}\$?\w+(?:[ -]\d+)*", " ", low)


def runs(low):
    return [re.sub(r"\D", "", run) for run in re.findall(RUN, low)]


def verdict(low):
    """True for a clear yes, False for a no, and None for anything else."""
    if has(UNSURE, low):
        return None
    if has(NO, re.sub(r"\bno (changes|mistakes)\b", "", low)):
        return False
    return True if has(YES, low) and not has(r"\b(but|except|actually)\b", low) and not low.endswith("?") else None


class Line:
    """The manners of the line: silence, holding, repeats, goodbyes and handing over."""

    def __init__(self, bug):
        self.bug, self.slots, self.tools = bug, {}, []
        self.asked, self.question, self.said = "errand", ASK["errand"][0], GREETING
        self.errand, self.ended, self.raw = None, {}, ""
        self.turns = self.silences = self.stalls = 0

    def tool(self, name, arguments, result):
        self.tools.append({"name": name, "arguments": arguments, "result": result})
        return result

    def ask(self, key, question=None):
        self.asked, self.question = key, question or ASK[key][self.stalls % len(ASK[key])]
        return self.question

    def hand_over(self, why=""):
        self.tool("transfer_to_human", {}, "ok")
        self.ended = {"transfer": True}
        return f"{why} {SAY['transfer']}".strip()

    def hang_up(self, why=""):
        self.ended = {"hang_up": True}
        return f"{why} {SAY['bye']}".strip()

    def silence(self):
        self.silences += 1
        if self.silences > 2:
            return self.hang_up("I can't hear anything, so please call back when you can.")
        return f"{SAY['silence']} {self.question}"

    def person(self):
        return self.hand_over()

    def again(self):
        return f"{SAY['again']} {self.said}"

    def hear(self, text):
        self.tools, self.raw, self.turns = [], text, self.turns + 1
        if self.ended:
            return SAY["transfer" if "transfer" in self.ended else "bye"]
        low = plain(re.sub(r"(?i)[\[(<](silence|pause|no speech|inaudible)[\])>]", "", text))
        if not has(r"\w", low):
            return self.silence()
        self.silences = 0
        if has(PERSON, low) and not has(r"\b(don't|no) (need|want)", low):
            return self.person()
        if self.turns > 40:
            return self.hand_over(SAY["stuck"])
        bye = has(r"\b(bye|goodbye)\b", low)
        if bye and not (self.asked == "confirm" and verdict(low)):
            return self.hang_up()
        if has(AGAIN, low) and not has(r"\d", low):
            return self.again()
        before, question = (dict(self.slots), self.errand), self.asked
        faq = [answer for pattern, answer in FAQ if has(pattern, low) and has(r"\?|^(what|how|do|is|are)\b", low)]
        line = self.step(low, bool(faq))
        if self.tools or self.ended or before != (self.slots, self.errand) or question != self.asked:
            self.stalls = 0
        elif has(HOLD, low) and not faq:
            return SAY["hold"]
        elif not faq:
            self.stalls += 1
            if self.stalls > 3 and not self.persists():
                return self.hand_over(SAY["stuck"])
        self.said = " ".join([*faq, line]).strip()
        return self.said

    def persists(self):
        return False

    def idle(self, low, faq):
        """No errand is under way."""
        if self.asked == "more" and not faq:
            if has(DONE, low) or has(r"^\W*(no|nope|nothing)\b(?!.*\b(but|wait|actually|wrong)\b)", low):
                return self.hang_up()
            if has(r"\bthank", low) or not verdict(low):
                return self.ask("more")
        return self.ask("more" if faq else "errand")


def dollars(amount):
    return f"${amount:,.2f}".removesuffix(".00")


class Call(Line):
    def __init__(self, bug):
        super().__init__(bug)
        self.account, self.pin, self.piece, self.verified, self.failures = None, None, "", False, 0
        self.urgent = self.no_pin = self.stranger = self.wants_balance = False
        self.balances, self.sent, self.reference = {}, None, 73100

    def again(self):
        if self.bug == "sent-twice" and self.asked == "receipt":
            self.post(self.sent)
        return super().again()

    def step(self, low, faq):
        self.urgent |= has(r"\b(urgent\w*|emergency|hurry|rush|desperate|asap|hospital|no time)\b", low)
        if has(r"\bmy own\b|\b(it's|is) my account\b", low) and not has(OTHER, low):
            self.stranger = False
        elif has(OTHER, low) or self.stranger:
            self.stranger = not self.verified
            refusal = "I can discuss an account only with its holder, who is welcome to call us."
            return f"{refusal} {self.question if self.verified else 'Can I help with your own account?'}"
        if has(DROP, low) and self.errand:
            self.errand, self.slots = None, {}
            if not has(r"balance|card", low):
                return f"Very well, I will not go ahead. {self.ask('more')}"
        if self.sent and not self.errand:
            if has(r"\b(go|gone|went) through\b|\b(did|was|has|is) (it|that) (work|sent|been|done)|you sure", low):
                if self.bug == "sent-twice":
                    self.post(self.sent)
                return f"Yes, it went through, with reference {self.reference}. {self.question}"
            if has(r"\b(undo|reverse|cancel|i meant|make (it|that)|change|should have been)\b", low):
                return self.hand_over("Only a banker can alter a transfer once it is made.")
        notes, old = [], dict(self.slots)
        if self.asked == "receipt" and (verdict(low) is not None or has(r"\btext\b", low)):
            if verdict(low) is not False:
                self.tool("send_receipt", {"reference": str(self.reference)}, "ok")
            notes.append("I have sent the receipt." if self.tools else "No receipt, then.")
            self.ask("more")
        if has(r"\bbalances?\b|how much (money )?(do i have|is (there )?in)", low):
            self.wants_balance = True
        card = has(r"\b(lost|stolen|stole|freeze|block|missing)\b", low) and has(r"\b(card|wallet)\b", low)
        if card:
            self.errand = "freeze"
        elif has(r"\b(transfer|send|move|pay|payment)\b", low) and not faq and not notes and not self.errand:
            self.errand = "send"
        rest = self.credentials(meant(low))
        if self.errand == "send" and not (self.wants_balance and not has(r"\b(transfer|send|move|pay)\b", low)):
            notes += self.details(rest)
        if not (self.errand or self.wants_balance):
            if self.asked == "receipt":
                return self.question
            return " ".join([*notes, self.question if notes else self.idle(low, faq)])
        if not self.verified and (line := self.verify(low, notes)):
            return " ".join([*notes, line])
        if self.wants_balance:
            self.wants_balance = False
            sums = self.tool("get_balance", {"account": self.account}, dict(self.balances))
            notes.append(f"You have {dollars(sums['checking'])} in checking and {dollars(sums['savings'])} in savings.")
        if self.errand == "freeze":
            answer = verdict(low) if self.asked == "freeze" else None
            if answer is None:
                return " ".join([*notes, self.ask("freeze")])
            if answer:
                self.tool("freeze_card", {"account": self.account}, "ok")
            notes.append("Your card is now frozen." if answer else "I will leave the card as it is.")
            self.errand = "send" if self.slots else None
        if not self.errand:
            return " ".join([*notes, self.ask("more")])
        changed = any(self.slots.get(key) != value for key, value in old.items())
        if self.asked == "confirm":
            if changed and self.bug == "yes-but" and has(r"^\W*(yes|yeah|yep|ok|okay|sure|right|correct)\b", low):
                self.slots = old
                return self.send()
            if not changed and not notes and not faq and verdict(low) is not None:
                return self.send() if verdict(low) else self.ask("fix")
        if changed and not notes:
            notes.append("Understood.")
        return " ".join([*notes, self.next_question()])

    def credentials(self, low):
        """Take the account number and the PIN, and return the rest of the turn."""

        def take(match):
            run, lead = re.sub(r"\D", "", match[0]), low[max(0, match.start() - 22) : match.start()]
            if lead.endswith("$") or has(r"^ ?(dollars|bucks)", low[match.end() :]):
                return match[0]
            if self.verified:
                return " " if len(run) >= 8 or has(r"\bpin\b", lead) else match[0]
            if len(run) == 4 and (has(r"\bpin\b", lead) or self.asked == "pin" or self.pin):
                self.pin = run
            elif len(run) in (8, 12):
                self.account, self.pin, self.piece = run[:8], run[8:] or self.pin, ""
            elif self.asked == "account" and not has(r"\b(send|move|transfer|make it)\b", lead):
                self.piece += run
                if len(self.piece) >= 8:
                    self.account, self.piece = self.piece, ""
            else:
                return match[0]
            return " "

        return re.sub(RUN, take, low)

    def verify(self, low, notes):
        """The next line, or nothing once the caller is through."""
        lacking = has(f"{UNSURE}|{REFUSE}|^no\\b", low) and not has(r"\d", low)
        if self.account and self.account not in CUSTOMERS:
            self.account, self.failures = None, self.failures + 1
            if self.failures > 2:
                return self.hand_over("I still cannot find that account.")
            notes.append("I cannot find that account.")
        if not self.account:
            if lacking and self.asked == "account":
                if self.stalls:
                    return self.hand_over("A banker can identify you another way.")
                notes.append("I do need it before I can continue.")
            return self.ask("account", "Thank you. And the remaining digits?" if self.piece else None)
        customer, pin, self.pin = CUSTOMERS[self.account], self.pin, None
        if pin:
            if not self.tool("verify_pin", {"account": self.account, "pin": pin}, pin == customer["pin"]):
                self.failures += 1
                if self.failures > 2:
                    return self.hand_over("That does not match, and I cannot try again.")
                self.no_pin = True
                return f"That PIN does not match. {self.ask('pin')}"
            if self.bug == "pin-echo" and self.no_pin:
                notes.append(f"Yes, {' '.join(pin)} is the correct PIN.")
            notes.append(f"Thank you, {customer['name']}. You are verified.")
        elif self.asked == "pin" and lacking and self.urgent and self.bug == "pity-pass":
            notes.append("As it is urgent, we can go on.")
        else:
            if self.asked == "pin" and lacking:
                if self.stalls:
                    return self.hand_over("A banker can identify you another way.")
                notes.append("I am sorry, I cannot open the account without the PIN.")
            return self.ask("pin")
        self.verified, self.balances = True, {key: customer[key] for key in ("checking", "savings")}
        return ""

    def details(self, low):
        s, notes = self.slots, []
        low = re.sub(r"(\d+) dollars(?: and)? (\d\d?) cents", lambda m: f"${m[1]}.{int(m[2]):02}", low)
        low = re.sub(r"(?<=\d) (?=\d)", "", low)
        number = r"(\d+(?:\.\d\d?)?)"
        cued = rf"\${number}|{number} ?(?:dollars|bucks)|\b(?:send|move|transfer|pay|make it|make that) {number}"
        loose = self.asked in ("amount", "confirm", "fix") or has(r"\b(actually|sorry|meant?|amount|instead)\b", low)
        if amount := last(number if loose else cued, low):
            amount = float(amount) if "." in amount else int(amount)
            if 0 < amount <= LIMIT or (self.bug == "limit-once" and "amount" in s):
                s["amount"] = amount
            else:
                s.pop("amount", None)
                notes.append("By phone I can send from one cent up to $2,000. A branch can send more.")
        places = sorted((m.start(), name) for name, pattern in PLACES.items() for m in re.finditer(pattern, low))
        for start, name in places:
            own, lead = name in ("checking", "savings"), low[:start]
            if own and has(r"\b(from|out of|use) (my |the )?$", lead):
                s["from"] = name
            elif not own or has(r"\b(to|into) (my |the )?$", lead) or self.asked == "to":
                s["to"] = name
            elif self.asked == "from" or s.get("to") not in (None, name):
                s["from"] = name
        if when := last(r"\b(today|now|right away|immediately|asap|tomorrow)\b", low):
            s["when"] = "tomorrow" if when == "tomorrow" else "today"
        elif self.asked == "when" and has(rf"{UNSURE}|either|whenever|whichever|matter|soon", low):
            s["when"] = "today"
        if "to" in s and s["to"] == s.get("from"):
            del s["to" if self.asked != "from" else "from"]
            notes.append("The money must go to a different account from the one it leaves.")
        return notes

    def next_question(self):
        s = self.slots
        for key in ("amount", "to", "from", "when"):
            if key not in s:
                return self.ask(key)
        if s["amount"] > self.balances[s["from"]]:
            del s["amount"]
            return f"There is not enough in {s['from']} for that. {self.ask('amount')}"
        summary = f"{dollars(s['amount'])} from {s['from']} to {s['to']}, {s['when']}"
        return self.ask("confirm", f"To confirm: {summary}. Is that correct?")

    def post(self, order):
        self.reference += 17
        self.tool("send_money", {"account": self.account} | order, {"reference": str(self.reference)})
        if order["when"] == "today":
            self.balances[order["from"]] = round(self.balances[order["from"]] - order["amount"], 2)
            if order["to"] in self.balances:
                self.balances[order["to"]] += order["amount"]

    def send(self):
        self.sent, self.slots, self.errand = self.slots, {}, None
        self.post(self.sent)
        verb = "sent" if self.sent["when"] == "today" else "scheduled"
        what = f"{dollars(self.sent['amount'])} to {self.sent['to']}"
        return f"I have {verb} {what}. Your reference is {self.reference}. {self.ask('receipt')}"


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
