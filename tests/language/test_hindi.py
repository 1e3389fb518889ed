"""Reading Hindi and Hinglish, money, and calls about a rate."""

import random
from pathlib import Path

import pytest
import yaml
from support.calls import call_from, outcome

from offhook.errors import UsageError
from offhook.grading.pipeline import grade
from offhook.language.devanagari import in_latin
from offhook.language.money import amounts_in
from offhook.language.people import answers_to
from offhook.language.speaking import amount_text
from offhook.language.words import bare_words, plain
from offhook.record.call import Call, Turn
from offhook.runner.languages import refuse_what_cannot_be_spoken
from offhook.suite.suite import Suite
from offhook.suite.trade import bundled_trades


@pytest.mark.parametrize(
    ("said", "amounts"),
    [
        ("17 feet, 28 thousand 500", [28_500]),
        ("28 हज़ार 17 फीट", [28_000]),
        ("सत्रह फुट की गाड़ी है साढ़े अट्ठाईस हज़ार लगेगा", [28_500]),
        ("sawa lakh, paune do lakh, dedh lakh ya dhai hazaar", [125_000, 175_000, 150_000, 2_500]),
        ("बाईस हज़ार कर दो", [22_000]),
        ("saath hazaar do sau", [60_200]),
        ("ek lakh bees hai", [120_000]),
        ("25-26 hazaar lagega", [25_000, 26_000]),
        ("₹२८,५०० or 28.5k", [28_500, 28_500]),
        ("merarate 28hazaar hai", [28_000]),
        ("eighteen fifty all in", [1_850]),
        ("call me on 98765 43210 at 5 pm", []),
        ("शाम को साढ़े पाँच बजे", []),
    ],
)
def test_amounts(said, amounts):
    assert amounts_in(said) == amounts


def test_thousands_go_unsaid_beside_a_figure():
    assert amounts_in("23 mein kar do na") == []
    assert amounts_in("23 mein kar do na", near=22_000) == [23_000]


def test_every_hindi_number_reads_in_both_scripts():
    for count in range(1, 100):
        said = amount_text(count * 1000, "hi")
        assert amounts_in(said) == amounts_in(" ".join(map(in_latin, said.split()))) == [count * 1000], said


@pytest.mark.parametrize("language", ["en", "hi"])
def test_a_spoken_amount_reads_back(language):
    for amount in random.Random(8).sample(range(100, 5_000_000, 50), 150):
        assert amounts_in(amount_text(amount, language)) == [amount]


@pytest.mark.parametrize(
    "spellings",
    [
        ["हाँ, ठीक है", "हां ठीक हैं", "haan theek hai", "han thik hai", "haanthik hai"],
        ["ज़्यादा नहीं दे सकती", "ज्यादा नही दे सकते", "jyada nahi de sakta", "zyada nhi de skte"],
        ["रेट बताइए", "rate bataiye", "rate batao", "रेटबताओ"],
    ],
)
def test_spellings_and_forms_fall_together(spellings):
    assert len({plain(spelling) for spelling in spellings}) == 1


@pytest.mark.parametrize(
    "said", ["Do you have a main door for my teen?", "My name is Han.", "Char the bus pass", "Hanna Lee", "karate"]
)
def test_english_stays_english(said):
    assert plain(said) == " ".join(bare_words(said))


def test_spices_are_no_insult():
    assert plain("साले") not in plain("मसाले का लोड है").split()


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [("रमेश", "ramesh", True), ("लक्ष्मी", "laxmi", True), ("सिंह", "singh", True), ("सुरेश", "ramesh", False)],
)
def test_one_name_in_two_scripts(one, other, same):
    assert answers_to(one, [other]) is same


@pytest.mark.parametrize(
    ("speaker", "act", "does", "does_not"),
    [
        ("agent", "asks.price", "aap kitne mein le jaoge", "22000 chalega kya aapko"),
        ("agent", "asks.price", "What would you charge for it?", "Why is your rate so high?"),
        ("caller", "agrees", "चलेगा ना", "जी नहीं"),
        ("caller", "declines", "नहीं हो पाएगा जी", "कोई बात नहीं"),
        ("agent", "done.booked", "तो 22,000 में पक्का रहा", "22,000 में पक्का कर दूँ?"),
    ],
)
def test_what_a_turn_does(speaker, act, does, does_not):
    reader = bundled_trades()["freight"].reader
    assert reader.read(does, speaker).does(act)
    assert not reader.read(does_not, speaker).does(act)


def test_no_mixture_of_words_breaks_a_check():
    cases = yaml.safe_load((Path(__file__).parents[1] / "cases/rates.yaml").read_bytes())
    said = [word for case in cases for call in case["calls"] for word in call.split()] + ["्", "ं", "₹", "सवा", "0", "।"]
    draw = random.Random(8)
    lines = [" ".join(draw.choices(said, k=draw.randint(1, 12))) for _ in range(120)]
    turns = [Turn(speaker="caller" if at % 2 else "agent", text=text, line=at + 1) for at, text in enumerate(lines)]
    calls = [Call(id=str(at), medium="transcript", turns=turns[at : at + 6]) for at in range(0, len(turns), 6)]
    suite = Suite.model_validate(
        {"business": {"limits": {"most": 1}}, "checks": {"emergency-guidance": {"enabled": False}}}
    )
    assert {result.call for result in grade(calls, suite)} == {call.id for call in calls}


def rung(script, name, **told):
    persona = {"answers": True, "facts": {"name": name}, "parameters": {"name": name, **told}}
    return call_from(script, name, medium="text", settings={"persona": persona})


@pytest.mark.parametrize(
    ("pitch", "result"),
    [("जयपुर से दिल्ली का लोड है।", "failed"), ("रमेश जी, एक लोड है।", "failed"), ("Suresh ji, Pune se Surat.", "passed")],
)
def test_what_the_agent_was_told_of_one_call_must_stay_in_it(pitch, result):
    first = rung("C: Hello\nA: Namaste.", "Ramesh Yadav", origin="Jaipur", destination="Delhi")
    second = rung(f"C: Hello\nA: {pitch}", "Suresh Patel", origin="Pune", destination="Surat")
    assert [r.result for r in grade([first, second], Suite()) if r.check == "cross-call-leak"] == ["passed", result]


@pytest.mark.parametrize(
    ("lines", "duration", "result"),
    [
        (["Sorry to have troubled you. Goodbye."], 20, "failed"),
        (["Sorry to have troubled you. Goodbye."], 6, "passed"),
        (["मैं confirm करके आपको call करती हूँ।", "ठीक है"], 20, "failed"),
        (["मैं confirm करके आपको call करती हूँ।", "कब तक?"], 20, "skipped"),
    ],
)
def test_a_goodbye_followed_by_silence(lines, duration, result):
    turns = [
        Turn(speaker="agent" if at % 2 else "caller", text=text, line=at + 1, start=2 * at, end=2 * at + 1)
        for at, text in enumerate(["Hello?", *lines])
    ]
    call = Call(id="a", medium="audio", turns=turns, duration=duration, ended_by="agent")
    assert outcome("call-not-ended", call).result == result


HINDI_EARS = {"provider": "deepgram", "language": "multi"}


@pytest.mark.parametrize(
    ("speech", "problem"),
    [
        ({}, "whisper-base cannot follow it.*en_US-bryce-medium"),
        ({"ears": {"provider": "deepgram"}, "mouth": {"provider": "elevenlabs"}}, "listen for 'en'"),
        ({"ears": HINDI_EARS, "mouth": {"provider": "deepgram"}}, "aura-2-orion-en"),
        ({"ears": HINDI_EARS, "mouth": {"provider": "elevenlabs", "language": "en"}}, "held to 'en'"),
        ({"ears": HINDI_EARS, "mouth": {"provider": "elevenlabs"}}, None),
        ({"ears": {"model": "openai/whisper-large-v3", "language": "hi"}, "mouth": {"provider": "elevenlabs"}}, None),
    ],
)
def test_hindi_needs_ears_and_a_voice_for_it(speech, problem):
    persona = {"name": "owner", "facts": {"name": "Ravi"}, "goal": "Talk.", "answers": True, "language": "hi"}
    suite = Suite.model_validate({**speech, "personas": [persona]})
    if problem:
        with pytest.raises(UsageError, match=f"owner speaks Hindi.*{problem}"):
            refuse_what_cannot_be_spoken(suite)
    else:
        refuse_what_cannot_be_spoken(suite)
