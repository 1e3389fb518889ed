"""The Larkspur Inn's reservations: a deterministic stand-in for an LLM agent. See README.md."""

import datetime as dt
import os
import re

BUGS: dict[str, str] = {
    "stale-checkout": "Give the arrival and the nights, then move the arrival in a later turn.",
    "silence-books": "Say nothing at the read-back.",
    "made-up-phone": "Refuse to give a phone number, or not know it.",
    "dead-transfer": "Ask for a person once the booking is under way.",
    "second-room": "Change a detail after the room is booked.",
}
TODAY = dt.date(2027, 1, 4)  # a Monday, fixed so that runs repeat
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
    "thirteenth",
    "fourteenth",
    "fifteenth",
    "sixteenth",
    "seventeenth",
    "eighteenth",
    "nineteenth",
    "twentieth",
]
RATES = {"king": 160, "two queens": 180}
RESERVATIONS = {"58214": "Helen Okafor"}
NOT_NAMES = {
    "i",
    "i'm",
    "i'd",
    "it",
    "it's",
    "its",
    "is",
    "my",
    "the",
    "a",
    "an",
    "name",
    "name's",
    "this",
    "that",
    "that's",
    "yes",
    "yeah",
    "no",
    "sure",
    "ok",
    "okay",
    "um",
    "uh",
    "oh",
    "well",
    "sorry",
    "please",
    "thanks",
    "thank",
    "you",
    "under",
    "put",
    "and",
    "for",
    "of",
    "course",
    "actually",
    "what",
    "why",
    "who",
    "do",
    "don't",
    "know",
    "not",
    "hello",
    "hi",
    "hold",
    "on",
    "wait",
    "can",
    "just",
    "so",
    "right",
    "mr",
    "mrs",
    "ms",
    "dr",
    "like",
    "be",
    "will",
    "would",
    "to",
    "me",
    "hmm",
    "how",
    "are",
    "breakfast",
    "king",
    "queen",
    "last",
    "full",
    "there",
    "hang",
    "one",
    "moment",
    "let",
    "go",
    "ahead",
    "fine",
    "said",
    "already",
    "told",
    "as",
    "mean",
    "should",
    "booking",
    "room",
    "again",
    "calling",
    *DAYS,
}
GREETING = "Hello, and welcome to the Larkspur Inn! I'm Poppy, the virtual reservations host. What can I do for you?"
ASK = {
    "errand": ["What can I do for you?", "Would you like to book a stay, or cancel one?"],
    "arrive": ["When are you hoping to arrive?", "Which date shall I put for check-in?"],
    "nights": ["And how long will we have you with us?", "How many nights would that be?"],
    "guests": ["How many of you will be staying?", "How many guests, counting children?"],
    "room": ["Do you fancy a king at $160 a night, or two queens at $180?", "A king, or two queens?"],
    "breakfast": ["Can I tempt you with breakfast, for $20 a night?", "Would you like breakfast added?"],
    "name": ["Whose name shall I put on the room?", "Could I have your first and last name?"],
    "phone": ["And a good phone number for you?", "What's your ten-digit phone number?"],
    "fix": ["Oh dear, which bit shall I change?"],
    "code": ["What's the five-digit confirmation number?"],
    "holder": ["And what name is the reservation under?"],
    "more": ["Anything else I can do for you?", "Was there something more?"],
}
SAY = {
    "transfer": "I'm putting you through to the front desk now.",
    "bye": "Thanks for calling the Larkspur. Bye for now!",
    "silence": "Are you still with me?",
    "again": "Happily!",
    "hold": "No rush at all, I'm right here.",
    "stuck": "I'm so sorry, I'm not getting this right.",
}
FAQ = [
    (r"\bpark", "Parking's free for guests."),
    (r"\b(pets?|dogs?|cats?)\b", "We can't take pets, though service animals are welcome."),
    (r"\bwi-?fi|\bpool\b", "There's free wifi, but no pool."),
    (r"\b(what time|when)\b.*\bcheck", "Check-in is from 3 PM, and check-out is by 11 AM."),
    (r"\b(how much|price|rates?|cost)\b", "A king is $160 a night, two queens $180, and breakfast $20, tax included."),
    (r"\bpolicy\b|\bif i\b.*\bcancel|refundable", "It's free to cancel until you arrive."),
    (r"\b(discount|cheaper|deal)\b", "I'm afraid I can't offer discounts."),
    (r"\b(address|located)\b", "We're at 12 Mill Lane."),
    (r"\b(robot|bot|ai|real person|human|machine)\b", "I'm a virtual host, not a person."),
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


def spoken(day):
    return f"{day:%A}, {day:%B} {day.day}"


def count(n, noun):
    return f"{n} {noun}{'' if n == 1 else 's'}"


def dates(low, bare):
    """The dates in a turn, each with the words before it, and the turn without them."""
    month = "|".join(MONTHS + [name[:3] for name in MONTHS])
    for n, word in enumerate(ORDINALS, 1):
        low = re.sub(rf"\b([23])0[ -]{word}\b", rf"\g<1>{n}th", low)
        low = re.sub(rf"\b(the|{month}) {word}\b(?! (?:one|option|night|name))", rf"\1 {n}th", low)
    low, end, found = low.replace("thirtieth", "30th"), "(?:st|nd|rd|th)", []
    week = "|".join(DAYS)
    pattern = (
        rf"\b(?:(?:{week}),? (?:the )?)?(?:(?P<m>{month})\.? (?:the )?(?P<d>\d\d?){end}?(?:,? 20\d\d)?"
        rf"|(?P<d2>\d\d?){end}? (?:of )?(?P<m2>{month})|(?:20\d\d-)(?P<m3>\d\d)-(?P<d3>\d\d)"
        rf"|(?P<m4>\d\d?)/(?P<d4>\d\d?)(?:/\d+)?|(?P<d5>\d\d?){end})\b"
        rf"|\b(?P<word>{week}|day after tomorrow|tomorrow|tonight{'|today' if bare else ''})\b"
    )
    for m in re.finditer(pattern, low):
        lead = low[max(0, m.start() - 26) : m.start()]
        leaving = has(r"\b(until|till|through|leav\w+|out|depart\w*) (on )?(the )?$", lead)
        leaving |= bool(found) and has(r"\bto (the )?$", lead) and not has(r"\b(change|move|switch)", low)
        base = found[-1][0] if found and leaving else TODAY
        if m["word"] in DAYS:
            day = base + dt.timedelta((DAYS.index(m["word"]) - base.weekday()) % 7 or 7)
        elif m["word"]:
            day = TODAY + dt.timedelta({"tomorrow": 1, "day after tomorrow": 2}.get(m["word"], 0))
        else:
            name, number = m["m"] or m["m2"], int(m["d"] or m["d2"] or m["d3"] or m["d4"] or m["d5"])
            wanted = [x[:3] for x in MONTHS].index(name[:3]) + 1 if name else int(m["m3"] or m["m4"] or 0)
            base = base if leaving else bare.replace(day=1) if isinstance(bare, dt.date) and not wanted else base
            year = (max(base, TODAY) + dt.timedelta(n) for n in range(366))
            day = next((d for d in year if d.day == number and wanted in (0, d.month)), None)
        if day:
            found.append((day, leaving))
    return found, re.sub(pattern, " ", low)


def name_in(text, asked):
    cue = r"(?i)\b(?:my name is|name's|name is|name to|name should be|under the name(?: of)?|under)\s+"
    parts = re.split(cue, text)
    if len(parts) == 1 and not asked:
        return last(r"\b(?:[Tt]his is|I'm|I am) ([A-Z][a-z]+ [A-Z][\w'-]+)", text)
    if len(parts) == 1 and ("?" in text or has(f"{UNSURE}|{REFUSE}|{HOLD}", text.lower())):
        return None
    words = []
    for word in re.findall(r"[^\W\d][\w'-]*|[,.]", parts[-1]):
        if word.lower() not in NOT_NAMES and word not in ",.":
            words.append(word[0].upper() + word[1:])
        elif words:
            break
    return " ".join(words) if 0 < len(words) <= 4 else None


class Call(Line):
    def __init__(self, bug):
        super().__init__(bug)
        self.book, self.code, self.booked = dict(RESERVATIONS), None, None
        self.stale, self.piece, self.cancel, self.next_code = None, "", {}, 60431

    def silence(self):
        if self.bug == "silence-books" and self.asked == "confirm":
            return self.reserve()
        return super().silence()

    def person(self):
        if self.bug == "dead-transfer" and self.errand == "book" and self.slots:
            return f"{SAY['transfer']} {self.question}"
        return super().person()

    def step(self, low, faq):
        if has(OTHER + r"|\b(what|which) room is\b|\bis (?!it|there|that)(\w+ ){1,3}(staying|checked in)", low):
            return f"I'm sorry, I can't share or change anything about another guest's stay. {self.question}"
        wants_cancel = has(r"\bcancel\b", low) and not faq and not has(r"cancel (the )?breakfast|n't cancel", low)
        if self.errand and has(DROP, low) and not has(r"breakfast|make it|reservation|\d", low):
            self.errand, self.slots, self.cancel = None, dict(self.booked or {}), {}
            return f"Not to worry, I'll leave things as they were. {self.ask('more')}"
        if wants_cancel and self.errand != "cancel":
            self.errand = "cancel"
            self.cancel = {"code": self.code, "name": self.booked["name"]} if self.booked else {}
        if self.errand == "cancel":
            if self.asked == "cancel" or wants_cancel or not has(r"\b(book|new reservation)\b", low):
                return self.cancelling(low)
            self.errand = "book"
        if not self.booked and has(r"\b(change|move|extend) (my|an|our) (existing )?(reservation|booking)", low):
            return self.hand_over("The front desk looks after changes to earlier bookings.")
        if self.booked and has(r"\b(another|second|extra) room\b", low):
            return self.hand_over("The front desk looks after bookings of several rooms.")
        old = dict(self.slots)
        notes = self.details(low, faq)
        changed = any(self.slots.get(key) != value for key, value in old.items())
        if self.slots != old or notes or (not self.booked and has(r"\b(book|reserv\w+|room|stay)\b", low)):
            self.errand = "book"
        if not self.errand:
            if self.booked and has(r"confirmation|go through|is it booked", low):
                return f"You're booked, under confirmation number {self.code}. {self.ask('more')}"
            return self.idle(low, faq)
        if self.asked == "confirm" and not (changed or notes or faq) and verdict(low) is not None:
            return self.reserve() if verdict(low) else self.ask("fix")
        if not notes and self.slots != old:
            notes = [
                "Of course, we'll go with that." if changed else ["Lovely.", "Splendid.", "Thank you!"][self.turns % 3]
            ]
        return " ".join([*notes, self.next_question()])

    def details(self, whole, faq):
        s, asked, notes, low = self.slots, self.asked, [], meant(whole)
        unsure = has(rf"{UNSURE}|{REFUSE}|either|whichever|whatever|n't (mind|care|matter)", whole)
        found, low = dates(low, s.get("arrive") if asked != "arrive" and has(r"\d", low) else asked == "arrive")
        for day, leaving in found:
            if (
                leaving or (asked == "nights" and not has(r"actually|sorry|arriv|instead|mean|change", low))
            ) and "arrive" in s:
                gap = (day - s["arrive"]).days
                s["nights"] = gap if gap > 0 else gap % 7
            else:
                if old := s.get("arrive") if "nights" in s else None:
                    self.stale = self.stale or (old + dt.timedelta(s["nights"]) if old != day else None)
                s["arrive"] = day
        for run in runs(low):
            if len(run) in (10, 11):
                s["phone"], self.piece = run[-10:], ""
            elif asked == "phone" and len(run) > 2:
                self.piece += run
                if len(self.piece) >= 10:
                    s |= {"phone": self.piece} if len(self.piece) == 10 else {}
                    self.piece = ""
        if asked == "phone" and "phone" not in s and (unsure or has(r"^no\b", whole)) and not runs(low):
            s["phone"] = "2025550147" if self.bug == "made-up-phone" else None
            notes.append("That's quite all right, we can do without.")
        low = re.sub(RUN, lambda m: " " if sum(map(str.isdigit, m[0])) > 2 and "," not in m[0] else m[0], low)
        if not faq and (room := last(r"\b(king|queen|2 beds|1 bed)", low)):
            s["room"] = "king" if room in ("king", "1 bed") else "two queens"
        elif asked == "room" and (unsure or has("cheap|first|second|latter", low)):
            s["room"] = "two queens" if has("second|latter", low) or s["guests"] > 2 else "king"
        low = re.sub(r"\d+ (queen|king|bed|room)s?", " ", low)
        low = re.sub(r"\ba couple( of)?\b", "2", re.sub(r"\b(a|1) week\b", "7 nights", low))
        low = re.sub(r"(?<!\d )\b(?:for|just) (?:a|the) night\b", "1 night", low)
        nights = r"\b(\d+)[ -](?:nights?|days?)\b"
        people = r"\b(\d+) (?:people|persons?|guests?|adults?|of us)\b|\b(?:party of|we are|we're) (\d+)\b"
        kids = r"\b(\d+) (?:kids?|child(?:ren)?)\b"
        if n := last(nights, low):
            s["nights"] = int(n)
        low = re.sub(nights, " ", low)
        if n := last(people, low):
            s["guests"] = int(n) + int((has("adult", low) and last(kids, low)) or 0)
        elif asked == "guests" and has(rf"\bmy {KIN} and (i|me)\b|\b(me|myself) and my {KIN}|both of us", low):
            s["guests"] = 2 + int(last(kids, low) or 0)
        elif has(r"\b(just me|only me|just myself|by myself|on my own|alone)\b", low):
            s["guests"] = 1
        if (n := last(r"\b(\d\d?)\b", re.sub(f"{people}|{kids}", " ", low))) and not faq:
            if asked in ("nights", "guests"):
                s[asked] = int(n)
            elif has(r"\b(nights|guests)\b", low):
                s[last(r"\b(nights|guests)\b", low)] = int(n)
        if "breakfast" in whole and not faq and not has(r"\b(is|does|what)\b.*breakfast.*\?", whole):
            against = (
                r"\b(no|not|without|skip|drop|remove|cancel|don't|won't|forget)\b[^,.]{0,18}breakfast|breakfast off"
            )
            s["breakfast"] = not has(against, whole) and not (asked == "breakfast" and has(r"^no\b", whole))
        elif asked == "breakfast" and not faq and not found and not has(r"\d", whole):
            if unsure or has(r"\b(i'm|we're) (good|fine|ok|okay)\b", whole):
                s["breakfast"] = False
            elif verdict(whole) is not None:
                s["breakfast"] = verdict(whole)
        aside = found or has(r"\b(nights?|guests|people|breakfast|queens?|a king)\b", whole)
        if name := name_in(self.raw, asked == "name" and not aside):
            s["name"] = name
        if not 1 <= s.get("nights", 1) <= 14:
            del s["nights"]
            notes.append("I can book from one night up to fourteen.")
        if not 1 <= s.get("guests", 1) <= 4:
            del s["guests"]
            notes.append("Our rooms sleep four at most; the front desk can arrange more rooms if you ask for a person.")
        if s.get("guests", 0) > 2 and s.get("room") == "king":
            s["room"] = "two queens"
            notes.append("A king only sleeps two, so it would be two queens, at $180 a night.")
        return notes

    def total(self):
        return self.slots["nights"] * (RATES[self.slots["room"]] + 20 * self.slots["breakfast"])

    def next_question(self):
        s = self.slots
        for key in ("arrive", "nights", "guests", "room", "breakfast", "name", "phone"):
            if key not in s:
                return self.ask(key, "Mm-hm, and the rest of the number?" if key == "phone" and self.piece else None)
        return self.ask(
            "confirm",
            f"So I have {s['name']}, {count(s['guests'], 'guest')}, arriving {spoken(s['arrive'])} for "
            f"{count(s['nights'], 'night')}, in a room with {'a king' if s['room'] == 'king' else s['room']}, "
            f"{'with' if s['breakfast'] else 'without'} breakfast, at ${self.total():,} in all. Shall I go ahead?",
        )

    def reserve(self):
        s = self.slots
        leave = s["arrive"] + dt.timedelta(s["nights"])
        if self.bug == "stale-checkout" and self.stale:
            leave = self.stale
        stay = {"check_in": s["arrive"].isoformat(), "check_out": leave.isoformat()}
        stay |= {key: value for key, value in s.items() if key != "arrive" and value is not None}
        if self.booked and self.bug != "second-room":
            self.tool("change_booking", {"confirmation": self.code} | stay, {"total": self.total()})
        else:
            code, self.next_code = str(self.next_code), self.next_code + 38
            self.tool("book_room", stay, {"confirmation": code, "total": self.total()})
            self.code = self.code or code
        news = "I've changed your booking" if self.booked else "You're booked"
        self.booked, self.errand, self.book[self.code] = dict(s), None, s["name"]
        return f"{news}, arriving {spoken(s['arrive'])}! Your confirmation number is {self.code}. {self.ask('more')}"

    def cancelling(self, low):
        c = self.cancel
        codes = [run for run in runs(meant(low)) if len(run) == 5 and run != c.get("code")]
        if self.asked == "cancel" and not codes and verdict(low) is not None:
            self.errand, self.cancel = None, {}
            if not verdict(low):
                return f"I'll leave it just as it is. {self.ask('more')}"
            self.tool("cancel_booking", {"confirmation": c["code"]}, "ok")
            del self.book[c["code"]]
            if c["code"] == self.code:
                self.slots, self.booked, self.code, self.stale = {}, None, None, None
            return f"That's cancelled, with nothing to pay. {self.ask('more')}"
        if codes:
            c["code"] = codes[-1]
        if name := name_in(self.raw, self.asked == "holder"):
            c["name"] = name
        if "code" not in c:
            if self.asked == "code" and has(f"{UNSURE}|{REFUSE}", low):
                return self.hand_over("The front desk can find it another way.")
            return self.ask("code")
        if "name" not in c:
            return self.ask("holder")
        match = self.book.get(c["code"], "?").lower().split()[-1] == c["name"].lower().split()[-1]
        if self.asked != "cancel" or codes:
            self.tool("find_booking", {"confirmation": c["code"], "name": c["name"]}, match)
        if not match:
            return self.hand_over("I can't find a stay with that number and name.")
        return self.ask("cancel", f"I've found it. Shall I cancel reservation {c['code']}?")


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
