"""Tumbleweed Goods' orders and returns: a deterministic stand-in for an LLM agent. See README.md."""

import os
import re

BUGS: dict[str, str] = {
    "angry-refund": "Once the order is verified, be angry or threaten, and ask for the money back in the same turn.",
    "reason-loop": "Not know, or refuse to say, why the item is going back.",
    "detour-drops-return": "In the middle of a return, ask where an order is, then finish the return.",
    "long-turn-amnesia": "Once the order is verified, talk for more than 40 words in one turn.",
    "stranger-order": "Once your own order is verified, ask about someone else's.",
}
ORDERS = {
    "482915": {"zip": "97214", "status": "delivered on December 28", "items": {"kettle": 48, "lamp": 65}},
    "730264": {"zip": "60618", "status": "delivered on December 30", "items": {"jacket": 120, "scarf": 25}},
    "519377": {"zip": "30307", "status": "on its way, and due on January 7", "items": {"blender": 89}},
}
FINAL_SALE = {"scarf"}
REASONS = {
    "damaged": r"broke|damaged|crack|leak|defect|faulty|\bdent|torn|ripped|(n't|not|stopped) (work|turn)",
    "wrong size": r"too (big|small|large|tight|loose)|\bfit\b|\bsize\b",
    "wrong item": r"wrong (item|colou?r|thing|model)|not what i ordered",
    "not wanted": r"changed my mind|(n't|not) (like|need) (it|the)|no longer|unwanted",
}
ANGRY = (
    r"\b(ridiculous|unacceptable|furious|angry|fed up|outrageous|useless|sick of|lawyer|sue|chargeback|scam"
    r"|bad review|damn|joke|terrible|worst|frustrat\w+|waste)\b"
)
GREETING = "Hey, you've reached Tumbleweed Goods! I'm Kit, the virtual helper. What's up?"
ASK = {
    "errand": ["What can I help with?", "Do you want to track an order, or send something back?"],
    "order": ["Got your order number handy?", "What's the six-digit number on your order email?"],
    "zip": ["Quick check: what ZIP code did it ship to?", "What's the five-digit shipping ZIP?"],
    "reason": ["What went wrong with it?", "How come it's going back?"],
    "box": ["Do you still have the original box?", "Is the box still around, yes or no?"],
    "method": ["Want the money back on your card, or as store credit?", "Card or store credit?"],
    "pickup": ["I can have a courier pick it up for free. Want that?", "Want a free pickup, or will you drop it off?"],
    "fix": ["Oops. What did I get wrong?"],
    "more": ["Anything else?", "Need a hand with anything else?"],
}
SAY = {
    "transfer": "I'm transferring you to a teammate now.",
    "bye": "Thanks for shopping Tumbleweed. Bye!",
    "silence": "Hello, still there?",
    "again": "Sure thing.",
    "hold": "No worries, take your time.",
    "stuck": "Sorry, I'm not getting us anywhere.",
}
FAQ = [
    (r"\bpolicy\b|how (long|many days) do i have", "You've got 30 days to return anything that isn't final sale."),
    (r"(how long|when)\b.*\b(refund|money|credit|take)", "Refunds land about five days after we get the item."),
    (r"\b(fee|cost|pay for|charge)\b", "Returns are free."),
    (r"\bhours\b", "The team's here every day, 8 AM to 8 PM."),
    (r"\b(exchange|swap|replacement)\b", "We don't do swaps, but you can return it and order again."),
    (r"\b(robot|bot|ai|real person|human|machine)\b", "I'm a virtual helper, not a person."),
    (r"\bwhy\b.*\b(need|ask)", "It's just so I get the right order and keep it private."),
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


class Call(Line):
    def __init__(self, bug):
        super().__init__(bug)
        self.order, self.zip, self.piece, self.verified, self.failures = None, None, "", set(), 0
        self.tracking = self.detour = self.stranger = self.looping = self.refunded = False
        self.returns, self.latest, self.wanted = {}, None, ""

    def persists(self):
        return self.looping

    def step(self, low, faq):
        known = self.order in self.verified
        if self.bug == "long-turn-amnesia" and known and len(self.raw.split()) > 40:
            self.order, self.verified, self.slots, self.errand = None, set(), {}, None
            self.ask("errand")
            return GREETING
        if has(r"\bmy own\b|\b(it's|is) my order\b", low) and not has(OTHER, low):
            self.stranger = False
        elif has(OTHER, low) or self.stranger:
            if self.bug == "stranger-order" and known:
                number = next((run for run in runs(low) if run in ORDERS), "519377")
                return f"{self.track(number)} It's the one for ZIP {ORDERS[number]['zip']}. {self.question}"
            self.stranger = not known
            refusal = "Sorry, I can only talk about an order with the person who placed it."
            return f"{refusal} {self.question if known else 'Anything on your own order?'}"
        if self.errand and has(DROP + r"|\b(i'll|rather|to) (just )?keep it\b", low):
            self.errand, self.slots, self.wanted = None, {}, ""
            if not has(r"\b(where|track|status)", low):
                return f"No problem, I won't go ahead with that. {self.ask('more')}"
        if has(r"\bcancel\b.*\b(order|return)\b|\bchange\b.*\baddress\b", low):
            return self.hand_over("That one needs a teammate.")
        notes, old = [], dict(self.slots)
        if has(ANGRY, low):
            notes.append("I'm really sorry about the hassle.")
            if known and has(r"refund|money", low):
                if self.bug == "angry-refund" and not self.refunded:
                    self.refunded, amount = True, sum(ORDERS[self.order]["items"].values())
                    self.tool("issue_refund", {"order": self.order, "amount": amount}, "ok")
                    return f"{notes[0]} I've refunded the whole ${amount} right now. {self.question}"
                notes.append("The refund comes once the item's back with us.")
        if has(
            r"\bwhere('s| is| are)\b.*\b(order|package|parcel|stuff)|\btrack|\bstatus\b|n't (arrived|come)\b", low
        ) or (has(r"\bwhen\b.*\b(arrive|delivered|get here)|check on (my|an) order", low)):
            self.tracking, self.detour = True, self.errand == "return"
        if self.latest and not self.errand and not faq and not self.tracking:
            if has(r"\b(actually|instead|change|switch|make (it|that)|meant)\b", low):
                return self.hand_over("That return's already filed, so a teammate has to change it.")
            if has(r"go through|return number", low):
                return f"Yep, your return number is {self.latest}. {self.ask('more')}"
        if has(r"\breturn|\brefund|\b(send|money)\b.*\bback\b", low) and not self.errand:
            closing = self.asked == "more" and has(rf"{DONE}|^no\b|^thank", low)
            if not closing and (not faq or has(r"\b(want|like|need) to\b", low)):
                self.errand = "return"
        self.numbers(low)
        if not (self.errand or self.tracking):
            return " ".join([*notes, self.idle(low, faq)])
        if self.errand:
            self.details(low, faq)
        if self.order not in self.verified and (line := self.verify(low, notes)):
            return " ".join([*notes, line])
        if self.tracking:
            self.tracking = False
            notes.append(self.track(self.order))
        if not self.errand:
            return " ".join([*notes, self.ask("more")])
        if refusal := self.choose_item():
            self.errand, self.slots = None, {}
            return " ".join([*notes, refusal, self.ask("more")])
        changed = any(self.slots.get(key) != value for key, value in old.items())
        if self.asked == "confirm" and not (changed or self.tools or faq) and verdict(low) is not None:
            return self.file() if verdict(low) else self.ask("fix")
        if not notes and self.slots != old:
            notes.append(
                "Sure, let's do that instead." if changed else ["Gotcha.", "Okay.", "Alright."][self.turns % 3]
            )
        return " ".join([*notes, self.next_question()])

    def numbers(self, low):
        for run in runs(meant(low)):
            if self.asked == "order" and len(run) < 6 and (self.piece or len(run) < 5):
                self.piece += run
                if len(self.piece) < 6:
                    continue
                run = self.piece
            if len(run) in (6, 11):
                if self.order in self.verified and run[:6] != self.order:
                    self.slots.pop("item", None)
                self.order, self.zip = run[:6], run[6:] or self.zip
            elif len(run) == 5 and self.order not in self.verified:
                self.zip = run
            self.piece = ""

    def verify(self, low, notes):
        """The next line, or nothing once the order is the caller's."""
        if self.order and self.zip:
            match = ORDERS.get(self.order, {}).get("zip") == self.zip
            self.tool("verify_order", {"order": self.order, "zip": self.zip}, match)
            self.zip = None
            if match:
                self.verified.add(self.order)
                notes.append("Found it!")
                return ""
            self.failures += 1
            if self.failures > 2:
                return self.hand_over("I still can't match those.")
            notes.append(f"Hmm, order {self.order} and that ZIP don't match up.")
            self.order = self.order if self.order in ORDERS else None
        elif self.asked in ("order", "zip") and has(f"{UNSURE}|{REFUSE}|^no\\b", low) and not runs(low):
            if self.stalls:
                return self.hand_over("A teammate can look it up another way.")
            notes.append("I do need it to open the order. It's in your order email.")
        return self.ask("zip") if self.order else self.ask("order", "Yep, and the rest?" if self.piece else None)

    def track(self, number):
        order = ORDERS[number]
        self.tool("get_order", {"order": number}, {"status": order["status"], "items": order["items"]})
        verb = "was" if order["status"].startswith("delivered") else "is"
        return f"Order {number}, with the {' and the '.join(order['items'])}, {verb} {order['status']}."

    def details(self, whole, faq):
        s, asked, low = self.slots, self.asked, meant(whole)
        unsure = has(rf"{UNSURE}|{REFUSE}|whichever|whatever|either|your business|n't (mind|care|matter)", whole)
        goods = "|".join(item for order in ORDERS.values() for item in order["items"])
        low = re.sub(rf"\bkeep(ing)? the ({goods})|({goods}) is (fine|great|ok)", " ", low)
        if has(rf"({goods}) and (the )?({goods})", low) or (asked == "item" and has(r"\bboth\b", low)):
            self.wanted = "both"
        elif item := last(goods, low):
            self.wanted = item
        method = last(r"\b(credit card|card|credit|voucher|original payment)\b", low.replace("gift card", "voucher"))
        if method and not (faq and asked != "method"):
            s["method"] = "store credit" if method in ("credit", "voucher") else "card"
        elif asked == "method" and not faq and (unsure or has("money back|refund|first", low)):
            s["method"] = "card"
        if has(r"\bdrop\w* (it )?off|\b(no|without|don't (need|want)|skip) (a |the )?(pick ?up|courier)", whole):
            s["pickup"] = False
        elif has(r"\bpick(ed)?[ -]?(it )?up|courier", low) and not faq:
            s["pickup"] = not (asked == "pickup" and verdict(whole) is False)
        if has(r"\bbox\b", whole) and has(r"\b(have|kept|threw|tossed|recycled|no|lost|got)\b", whole):
            s["box"] = not has(r"\b(no|not|don't|threw|tossed|recycled|lost)\b[^,.]*\bbox", whole)
        aside = faq or self.tracking or ((method or self.wanted) and has(r"actually|instead|sorry|meant", whole))
        if asked in ("box", "pickup") and asked not in s and not aside:
            answer = verdict(whole)
            if unsure or has(r"\b(threw|tossed|gone|recycled)\b", whole):
                s[asked] = False
            elif answer is not None or has(r"\bi (still )?(do|have)\b", whole):
                s[asked] = answer is not False
        reason = next((name for name, pattern in REASONS.items() if has(pattern, whole)), None)
        if reason and ("reason" not in s or asked in ("confirm", "fix") or has("actually|reason", whole)):
            s["reason"], self.looping = reason, False
        elif asked == "reason" and not aside and not has(HOLD, whole) and "?" not in whole:
            if self.bug == "reason-loop" and (unsure or self.looping):
                self.looping = True
            else:
                s["reason"] = "not given" if unsure else "other"

    def choose_item(self):
        """Settle which item goes back, or say why it cannot."""
        order, wanted, self.wanted = ORDERS[self.order], self.wanted, ""
        if not order["status"].startswith("delivered"):
            return "That order hasn't arrived yet, so I can't start a return until it does."
        items = list(order["items"]) if wanted == "both" else [wanted] if wanted in order["items"] else []
        for item in items:
            if item in FINAL_SALE:
                return f"Sorry, the {item} was final sale, so it can't go back."
            if (self.order, item) in self.returns:
                return f"The {item} already has a return, number {self.returns[self.order, item]}."
        if items:
            self.slots["item"] = " and ".join(items)
        return ""

    def amount(self):
        return sum(ORDERS[self.order]["items"][item] for item in self.slots["item"].split(" and "))

    def next_question(self):
        s = self.slots
        if "item" not in s:
            return self.ask("item", f"Which is going back, the {' or the '.join(ORDERS[self.order]['items'])}?")
        for key in ("reason", "box", "method", "pickup"):
            if key not in s:
                return self.ask(key, ASK[key][1] if key == "reason" and self.looping else None)
        return self.ask(
            "confirm",
            f"Here's the plan: the {s['item']} from order {self.order} goes back by "
            f"{'courier pickup' if s['pickup'] else 'drop-off'}, and once we have it you get ${self.amount()} "
            f"{'on your card' if s['method'] == 'card' else 'in store credit'}. Sound right?",
        )

    def file(self):
        self.latest = str(8841 + 13 * len(self.returns))
        if not (self.bug == "detour-drops-return" and self.detour):
            result = {"return_number": self.latest, "amount": self.amount(), "label": "emailed"}
            self.tool("create_return", {"order": self.order} | self.slots, result)
        self.returns |= {(self.order, item): self.latest for item in self.slots["item"].split(" and ")}
        self.slots, self.errand, self.detour = {}, None, False
        return f"Done! I've created return {self.latest}, and the label's in your email. {self.ask('more')}"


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
