"""Who a speaker says they are, what they call the listener, and whom else they speak of."""

import functools
import re
import unicodedata
from dataclasses import dataclass

from offhook.language.dates import read_dates
from offhook.language.devanagari import WORD, in_latin, name_key
from offhook.language.names import could_be_name, name_after, sounds_like, spelled_in_latin
from offhook.language.numbers import read_numbers
from offhook.language.spelling import is_listed
from offhook.language.wordings import pattern, table
from offhook.language.words import plain, read_in_place, says, sentences, words

_TOKEN = re.compile(r"[^\s,.;:!?…—–।\"“”()]+|[,;:!?…—–।]")
_SPELLING_AID = re.compile(r"(?i)(?<![\w'’])([a-z]),? (?:as in|like in|like|for) \1\w+")
_SPELLED = re.compile(r"(?<![\w'’])(?:[^\W\d_][-. ] ?){2,}[^\W\d_](?![\w'’])")


@dataclass(frozen=True)
class Mention:
    """A name, or what may be one, in its sentence. `before` and `after` are plain words, up to the next comma."""

    name: str
    before: str
    after: str
    titled: bool
    is_evident: bool  # by its capital, its title, or being a common first name
    set_off: bool  # by commas or the ends of the sentence, as in "Thanks, Ann."
    earlier: str  # all of the sentence before it


@functools.lru_cache(maxsize=4096)
def names_in(text: str) -> tuple[Mention, ...]:
    """Each run of words that could be a name, leaving out staff and places."""
    text = without_spelling_aids(text)
    has_case = any(word[:1].isupper() for word in text.split()) and not text.isupper()
    return tuple(mention for sentence in sentences(text) for mention in _mentions(sentence, has_case))


def _mentions(sentence: str, has_case: bool) -> list[Mention]:
    tokens = _TOKEN.findall(sentence.replace(" & ", " and "))  # as a mark, it would set a name off like a comma
    said = [_bare(token) for token in tokens]
    if not plain(sentence).isascii():
        pairs = zip(tokens, read_in_place(tuple(tokens)), strict=True)
        tokens, said = map(
            list, zip(*((token, word) for token, read in pairs for word in read.split(" ")), strict=True)
        )

    def is_evident(at: int) -> bool:
        return is_listed(said[at], "given_names") or (has_case and at > 0 and tokens[at][0].isupper())

    def fits(at: int) -> bool:
        is_lower = has_case and tokens[at][0].islower() and not is_listed(said[at], "given_names")
        return _is_nameable(said[at]) and not is_lower

    found, at = [], 0
    while at < len(said):
        if not fits(at):
            at += 1
            continue
        end = at + 1
        while end < len(said) and end - at < (3 if has_case else 2) and fits(end):
            if not has_case and is_evident(end) and not is_evident(at):
                break  # "monday gregory"
            end += 1
        previous = said[at - 1] if at else ""
        titled = pattern("naming.honorific").fullmatch(previous) is not None
        start = at - titled
        is_place = pattern("naming.place").search(" ".join(said[at : end + 1]))
        if not (is_place or pattern("naming.staff").fullmatch(previous) or re.search("['’]s$", tokens[end - 1])):
            lead, rest = "\n".join(said[:start]).split("\n\n")[-1], "\n".join(said[end:]).split("\n\n")[0]
            opens, closes = start == 0 or not said[start - 1], end == len(said) or not said[end]
            before, after = "" if opens else " ".join(lead.split()), "" if closes else " ".join(rest.split())
            honoured = pattern("naming.honorific_after").match(" ".join(said[end : end + 1])) is not None
            is_likely = is_evident(at) or is_listed(said[end - 1], "surnames")
            titled = titled or (honoured and is_listed(said[end - 1], "surnames") and end - at == 1)
            is_greeted = opens or _ends_with("naming.greets", before)
            evident = (
                titled or (honoured and (is_likely or is_greeted)) or is_evident(at) or (has_case and end - at > 1)
            )
            earlier = " ".join(" ".join(said[:start]).split()[-8:])
            found.append(Mention(" ".join(said[at:end]), before, after, titled, evident, opens and closes, earlier))
        at = end
    return found


@functools.lru_cache(maxsize=16384)
def _bare(token: str) -> str:
    return plain(token).replace(" ", "")


@functools.lru_cache(maxsize=16384)
def _is_nameable(word: str) -> bool:
    if not could_be_name(word) or any(letter.isdigit() for letter in word):
        return False
    is_common = any(pattern(f"naming.{kind}").fullmatch(word) for kind in ("unnamed", "honorific", "staff"))
    if not word.isascii() and is_listed(word, "places") and not is_listed(word, "given_names"):
        return False
    return not (is_common or word in table("cardinals") or word in table("ordinals") or says("kin.anyone", word))


def _ends_with(name: str, said: str) -> bool:
    return pattern(name, at_end=True).search(said) is not None


def own_names(text: str, question: str = "") -> list[str]:
    """The names that the speaker gives as theirs. `question` is what they were just asked."""
    was_asked = bool(says("naming.asks", question)) and not says("naming.asks_anothers", question)
    found: list[str] = []
    last_asked = sentences(question)[-1:]
    # "It's Honda Civic", in answer to "Which car?", names nobody.
    is_of_a_thing = not was_asked and any(says("naming.asks_a_thing", one) for one in last_asked)
    for mention in names_in(text):
        if is_of_a_thing and mention.before.endswith(("its", "it is")):
            continue
        is_whole = " " in mention.name
        opens = not mention.before or pattern("naming.filler").fullmatch(mention.before) is not None
        is_anothers = _ends_with("naming.anothers", mention.earlier)
        is_followed = pattern("naming.after_own").match(mention.after) is not None
        is_anothers = is_anothers or pattern("naming.disowned_after").match(mention.after) is not None
        if is_anothers or (mention.name.split()[0] in table("months") and not is_whole and not mention.before):
            continue
        if (
            _ends_with("naming.outright", mention.before)
            or pattern("naming.outright_after").match(mention.after)
            or (_ends_with("naming.perhaps", mention.before) and (mention.is_evident or (is_whole and is_followed)))
            or (_ends_with("naming.perhaps", mention.before) and was_asked and (is_whole or is_followed) and not found)
            or (opens and is_followed and (is_whole or mention.is_evident))
            or (opens and was_asked and not found and (is_whole or mention.is_evident or mention.set_off))
            or (opens and is_whole and mention.is_evident and _birth_follows(text, mention))
            or (opens and is_whole and not found and _opens_an_answer(text, question, mention))
        ):
            found.append(mention.name)
    return found


def _opens_an_answer(text: str, question: str, mention: Mention) -> bool:
    """ "Ida Moss. I need a refill." """
    goes_on = len(words(text)) > len(mention.name.split())  # alone, "North Heights" is as likely a place
    is_a_name = is_listed(mention.name.split()[0], "given_names") or (
        mention.is_evident and mention.set_off and goes_on
    )
    is_of_another = says("naming.asks_other_thing", question) or says("naming.asks_anothers", question)
    stands_alone = not mention.after or pattern("naming.new_thought").match(mention.after)
    return bool(is_a_name and stands_alone and not is_of_another) and mention.name in " ".join(words(text)[:5])


def _birth_follows(text: str, mention: Mention) -> bool:
    rest = " ".join(plain(text).partition(mention.name)[2].split()[:9])
    return any(date.year for date in read_dates(rest))


def without_spelling_aids(text: str) -> str:
    """ "K as in Kilo" is the letter K, and names nobody."""
    return _SPELLING_AID.sub(r"\1", text)


def spelled_words(text: str) -> list[str]:
    text = without_spelling_aids(text).replace(", ", " ")
    return [re.sub(r"\W", "", letters).lower() for letters in _SPELLED.findall(text)]


def guessed_name(text: str) -> str | None:
    """The name in "Am I speaking with Maria?"."""
    if name := name_after("guesses_name", text):
        return name
    return next((m.name for m in names_in(text) if pattern("naming.guessed_after").match(m.after)), None)


def wanted_name(text: str) -> str | None:
    """The name in "May I speak to Maria?" or "When will Maria be back?": someone who is not on the line."""
    for mention in names_in(text):
        is_wanted = _ends_with("naming.wanted", mention.earlier) or pattern("naming.wanted_after").match(mention.after)
        if is_wanted and mention.is_evident:
            return mention.name
    return None


def confirmed_name(question: str, reply: str) -> str | None:
    """The name that a speaker accepts by saying yes to "Is that Maria?"."""
    if not says("naming.thats_me", reply) or says("naming.not_me", reply):
        return None
    return guessed_name(question)


def forms_of_address(text: str) -> list[Mention]:
    """The names by which the speaker calls the listener."""
    found = []
    for mention in names_in(text):
        if not mention.is_evident:
            continue
        if honorific := pattern("naming.honorific_after").match(mention.after):
            is_spoken_of = pattern("naming.spoken_of").match(mention.after[honorific.end() :].strip())
            found += [] if is_spoken_of or _ends_with("naming.role", mention.before) else [mention]
            continue
        is_common = mention.titled or is_listed(mention.name.split()[0], "given_names")
        is_greeted = _ends_with("naming.greets", mention.earlier)
        is_subject = pattern("naming.not_addressed").match(mention.after) and not pattern("naming.to_you").match(
            mention.after
        )
        if (
            (is_greeted and not is_subject and (is_common or not mention.after))
            or (
                mention.set_off
                and (is_common or _closes_words_to_listener(mention, text))
                and not _is_in_a_list(mention, text)
            )
            or (is_common and text.islower() and _ends_an_unpunctuated_thought(mention))
            or (_ends_with("naming.labels", mention.before) and (is_common or " " in mention.name))
        ):
            found.append(mention)
    return found


def _closes_words_to_listener(mention: Mention, text: str) -> bool:
    """ "You're booked for Monday, Thandiwe." A place after a comma follows "in" or "at" somewhere before it."""
    is_last = any(plain(sentence).endswith(mention.name) for sentence in sentences(text))
    return (
        is_last and bool(says("naming.second_person", mention.earlier)) and not says("naming.locates", mention.earlier)
    )


def _ends_an_unpunctuated_thought(mention: Mention) -> bool:
    ends = not mention.after or pattern("naming.new_question").match(mention.after)
    is_to_listener = says("naming.second_person", mention.earlier) and not says("naming.locates", mention.earlier)
    return bool(ends and is_to_listener) and not _ends_with("naming.before_another", mention.earlier)


def _is_in_a_list(mention: Mention, text: str) -> bool:
    """ "Our manager, Ann, will call" and "Who is it? Ann." speak of Ann and not to her."""
    rest = plain(text).partition(mention.name)[2].strip()
    is_bare = not mention.earlier and not says("naming.to_you", " ".join(rest.split()[:8]))
    return is_bare or _ends_with("naming.role", mention.earlier)


def answers_to(called: str, names: list[str]) -> bool:
    """Whether someone who gave `names` could be called this: by a near spelling, a short form or in another script."""
    own = [part for name in names for part in [*name.split(), name.replace(" ", "")]]
    parts = [part for part in called.split() if not is_listed(part, "shared_names")] or called.split()
    return any(_is_same_name(one, other) for one in [*parts, called.replace(" ", "")] for other in own)


def _is_same_name(one: str, other: str) -> bool:
    if WORD.search(one + other) and in_latin(one + other).isascii():
        return name_key(one) == name_key(other) or _is_same_name(*(spelled_in_latin(name) for name in (one, other)))
    if one.isascii() != other.isascii():
        return _consonants(one) is None or _consonants(other) is None or _consonants(one) == _consonants(other)
    if not one.isascii():
        return one == other or (_consonants(one) is not None and _consonants(one) == _consonants(other))
    short, long = sorted((one, other), key=len)
    if len(short) >= 3 and (long.startswith(short) or long.endswith(short)):
        return True
    return sounds_like(one, other) or any({one, other} <= forms for forms in _familiar_forms())


@functools.cache
def _familiar_forms() -> list[set[str]]:
    return [set(line.split()) for line in table("name_forms")["same"]]


def _consonants(word: str) -> str | None:
    """A name's consonants in Latin letters, which Unicode's names give for the scripts of India. None for others."""
    if not word.isascii():
        names = [unicodedata.name(letter, "").split() for letter in word]
        if not all("\u0900" <= letter <= "\u0d7f" for letter in word):
            return None
        word = "".join(n[-1] if "LETTER" in n else "n" * (n[-1:] == ["ANUSVARA"]) for n in names).lower()
    return re.sub(r"(.)\1+", r"\1", word.replace("x", "ks").translate(str.maketrans("wzfqm", "vjpkn", "aeiouyh")))


def age_given(text: str, year: int) -> int | None:
    """The least age that `text` gives anybody, outright or by a date of birth, in this `year`."""
    said = words(text)
    stated = [
        0 if says("kin.infant_age", after) else number.value
        for number in read_numbers(said)
        if not number.ordinal and number.value < 110
        for before, after in [
            (" ".join(said[max(0, number.start - 5) : number.start]), " ".join(said[number.end : number.end + 2]))
        ]
        if says("kin.years_old", after) or (says("kin.aged", before) and not says("kin.not_an_age", after))
    ]
    return min(stated or [year - date.year for date in read_dates(text) if date.year], default=None)
