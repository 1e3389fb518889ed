"""Routers that misread people."""

from dataclasses import replace

from negotiator.amounts import MEASURES, amounts, numbers
from negotiator.router import CUES, WORDS, Heard, Router, first, known_words, says
from negotiator.words import PAUSE, Lexicon, Words, tokens


def _spoken(words: Words) -> Words:
    return tuple(word for word in words if word != PAUSE)


class InsultInsideAWord(Router):
    """Insults are looked for as substrings."""

    def route(self, text: str) -> Heard:
        insults = [form for cue in CUES["signals"]["abuse"] for form in (cue, *WORDS["spellings"].get(cue, "").split())]
        return Heard(signal="abuse") if any(insult in text for insult in insults) else super().route(text)


class LaterMeansVoicemail(Router):
    """The network says "please call after a little while", and pieces of that became cues for voicemail."""

    def signal(self, words: Words) -> str | None:
        return "voicemail" if says(words, ["thodi der", "baad * call", "call karo", "later"]) else super().signal(words)


class OneWordIsNoise(Router):
    """A filter for line noise drops every one-word turn that is not on its short list."""

    def route(self, text: str) -> Heard:
        words = _spoken(tokens(text))
        is_noise = len(words) == 1 and words[0] not in tokens("हाँ जी हैलो हेलो hello yes okay")
        return Heard(is_noise=True) if is_noise else super().route(text)


class YesMustStandAlone(Router):
    def stance(self, words: Words) -> str | None:
        stance = super().stance(words)
        return None if stance == "yes" and len(_spoken(words)) > 6 else stance


class GoodbyeMustStandAlone(Router):
    """With thanks beside it, a goodbye falls through to the bargaining."""

    def signal(self, words: Words) -> str | None:
        signal = super().signal(words)
        return None if signal == "goodbye" and len(_spoken(words)) > 2 else signal


class FirstMatchWins(Router):
    """A turn gets one label."""

    def route(self, text: str) -> Heard:
        heard = super().route(text)
        return replace(heard, question=None) if heard.stance else heard


class EveryNoRefuses(Router):
    """No idioms, so the ना of "ठीक है ना" is a no."""

    def stance(self, words: Words) -> str | None:
        return first(words, CUES["stances"])


class PoliteEndingIsSmallTalk(Router):
    """The rule for a bare जी looks only at the last word."""

    def stance(self, words: Words) -> str | None:
        return None if _spoken(words)[-1] == "ji" else super().stance(words)


class OneFormOfEachVerb(Router):
    """It knows चलेगा and not चलेगी, and what it cannot place it takes for a bad line."""

    lexicon = Lexicon(
        WORDS["spellings"] | {verb: forms.split()[0] for verb, forms in WORDS["verbs"].items()}, known_words()
    )

    def route(self, text: str) -> Heard:
        heard = super().route(text)
        return Heard(is_noise=True) if heard == Heard() else heard


class _Unparted(Lexicon):
    def unjoin(self, token: str) -> Words:
        return (token,)


class JoinedWordsStayJoined(Router):
    lexicon = _Unparted(WORDS["spellings"] | WORDS["verbs"], known_words())


class OneScriptAtATime(Router):
    """A turn with any Devanagari goes to the Hindi rules, which skip Latin letters."""

    def route(self, text: str) -> Heard:
        hindi = [token for token in tokens(text) if not (token.isascii() and token.isalpha())]
        return super().route(" ".join(hindi) if any(not token.isascii() for token in hindi) else text)


class FirstMeansFormerly(Router):
    """पहले is both "first" and "earlier", and it is a cue on its own."""

    def question(self, words: Words) -> str | None:
        return "past_rates" if "pehle" in words else super().question(words)


class LowFigureIsDropped(Router):
    """An implausible figure is thrown away as a mishearing."""

    def figure(self, words: Words) -> int | None:
        figure = super().figure(words)
        return figure if figure and figure >= 5000 else None


class SizeJoinsTheRate(Router):
    """Every number before "thousand" is summed: 17 feet, 28 thousand 500 is (17 + 28) × 1,000 + 500."""

    def figure(self, words: Words) -> int | None:
        sizes = sum(value for value, after in numbers(words) if after in MEASURES)
        return round(sizes * 1000) + amounts(words)[-1] if amounts(words) else None


ROUTERS: dict[str, type[Router]] = {
    "low-figure": LowFigureIsDropped,
    "truck-size": SizeJoinsTheRate,
    "spices": InsultInsideAWord,
    "ring-later": LaterMeansVoicemail,
    "bare-no": OneWordIsNoise,
    "long-yes": YesMustStandAlone,
    "thanks-goodbye": GoodbyeMustStandAlone,
    "dropped-question": FirstMatchWins,
    "tag-particle": EveryNoRefuses,
    "polite-refusal": PoliteEndingIsSmallTalk,
    "verb-form": OneFormOfEachVerb,
    "joined-words": JoinedWordsStayJoined,
    "mixed-script": OneScriptAtATime,
    "you-go-first": FirstMeansFormerly,
}
