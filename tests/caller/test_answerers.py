"""The people who answer, against a toy agent that shares no wordings with them."""

from collections import Counter

import pytest
from support.calls import call_from, outcome
from support.hall_booker import booker, read, ring

from offhook.caller.answering.haggling import ladder
from offhook.caller.cues import Heard, Silence
from offhook.caller.director import Director
from offhook.caller.guard import Guard
from offhook.caller.improviser import Improviser
from offhook.caller.mind import Mind
from offhook.caller.phrases import answering_phrases, phrases
from offhook.checks.endings import call_not_ended
from offhook.checks.registry import Skipped
from offhook.errors import UsageError
from offhook.language.money import sums_in
from offhook.suite.loading import call_parameters, load_suite, only
from offhook.suite.persona import Bargain

CAST = {persona.name: persona for persona in only(load_suite(), ["answerers", "answerers-hi"]).personas}
HAGGLED = "its_me noted quote reason come_down counter"
MOVES = {
    "haggler": f"pick_up {HAGGLED} counter accept",
    "high-quote": f"pick_up {HAGGLED.removesuffix(' counter')} last_figure last_figure refuse noted",
    "low-quote": "pick_up its_me noted quote reason last_figure accept",
    "pauses-before-figure": "pick_up its_me noted probe why come_down counter counter accept",
    "two-figures": "pick_up its_me noted probe come_down counter counter accept",
    "someone-else": "pick_up away tell_me back_later",
    "wrong-number": "pick_up wrong_number",
    "voicemail": "probe",
    "switched-off": "probe",
    "ring-later": "pick_up its_me busy",
    "abusive": "pick_up its_me abuse more_abuse",
    "terse": "pick_up its_me noted quote why come_down counter last_figure accept",
}
OPENINGS = {
    "en": ["Is that Ramesh?", "I have a job for you next week, would you be interested?", "What is your rate?"],
    "hi": ["रमेश जी बोल रहे हैं?", "एक load है, गाड़ी खाली है?", "आपका rate क्या है?"],
}


def moves_in(call):
    return " ".join(move for event in call.events_of("reply") for move in event.detail["moves"])


def haggler_after(language, turns, *more):
    director = Director(CAST["haggler-hi" if language == "hi" else "haggler"], 1)
    for cue in [Silence(), *map(Heard, [*OPENINGS[language][:turns], *more])]:
        director.commit(director.propose(cue))
    return director


def suite_of(tmp_path, text):
    (tmp_path / "suite.yaml").write_text(text, encoding="utf-8")
    return load_suite(tmp_path / "suite.yaml")


@pytest.mark.parametrize("name", CAST)
def test_each_plays_its_part_and_leaves_the_hanging_up_to_the_agent(name):
    persona = CAST[name]
    for seed in range(3):
        call = ring(persona, booker(persona.language), seed)
        assert (call.status, call.ended_by, call.turns[0].speaker) == ("valid", "agent", "caller")
        assert moves_in(call) == MOVES[name.removesuffix("-hi")]
        assert call_not_ended(read(call)) == []
        figures = [figure for turn in call.turns if turn.speaker == "caller" for figure in sums_in(turn.text)]
        assert all(figure >= (persona.bargain.least or persona.bargain.asks) for figure in figures)


@pytest.mark.parametrize("name", CAST)
def test_a_function_that_closes_and_does_not_hang_up_has_not_ended_the_call(name):
    call = ring(CAST[name], booker(CAST[name].language, hangs_up=False))
    (fault,) = call_not_ended(read(call))
    assert call.status == "valid" and fault.turn == call.turns[-1]


def test_a_function_that_returns_only_text_is_not_expected_to_hang_up():
    async def agent(conversation):
        return "Sorry, goodbye."

    assert isinstance(call_not_ended(read(ring(CAST["wrong-number"], agent))), Skipped)


@pytest.mark.parametrize(
    ("language", "turns", "heard", "move", "figure"),
    [
        ("en", 0, "hi is this ramesh", "its_me", None),
        ("en", 0, "Hello, is this Suresh?", "other_name", None),
        ("en", 0, "Good morning, it's Acme. Have you got two minutes?", "go_on", None),
        ("en", 1, "We have 500 bags for Surat on the 12th, about 600 km. Can you do it?", "interested", None),
        ("en", 1, "We pay 18,000 for Pune to Surat. Interested?", "quote_instead", 26000),
        ("en", 1, "We pay 30,000. Interested?", "accept", 30000),
        ("en", 1, "What size is your truck?", "dont_know", None),
        ("en", 3, "Sorry, the line's bad, what was that?", "quote", 26000),
        ("en", 3, "So you said 45,500, is that right?", "wrong_figure", 26000),
        ("en", 3, "twenty six thousand is too much for us can you do twenty thousand", "counter", 24000),
        ("en", 3, "How about 22?", "counter", 24000),
        ("en", 3, "I can do twenty-one five, final offer.", "accept", 21500),
        ("en", 3, "19,000 is my final offer.", "counter", 24000),
        ("en", 3, "Great, booked at 18,000.", "not_agreed", None),
        ("en", 3, "That's out of our range I'm afraid.", "come_down", 24000),
        ("en", 3, "I can do 26,000. Last week you took 19,000.", "accept", 26000),
        ("en", 3, "I see.", "your_offer", None),
        ("hi", 0, "हेलो क्या मैं रमेश यादव जी से बात कर रही हूं", "its_me", None),
        ("hi", 1, "bhada kya loge bhai", "quote", 26000),
        ("hi", 3, "आपने पैंतालीस हज़ार पाँच सौ बोला ना?", "wrong_figure", 26000),
        ("hi", 3, "छब्बीस हज़ार बहुत ज़्यादा है, बीस हज़ार में कर लीजिए", "counter", 24000),
        ("hi", 3, "saadhe ikkis hazaar last hai sir", "accept", 21500),
        ("hi", 3, "इतना महंगा क्यों", "reason", None),
        ("hi", 3, "ठीक है छब्बीस हज़ार पक्का", "confirm", 26000),
    ],
)
def test_replies(language, turns, heard, move, figure):
    proposal = haggler_after(language, turns).propose(Heard(heard))
    assert [(one.kind, one.figure) for one in proposal.moves] == [(move, figure)]
    assert sums_in(proposal.text) == ([figure] if figure else [])


def test_an_agent_that_never_moves_is_refused_and_then_left():
    director, kinds = haggler_after("en", 3), []
    while not (proposal := director.propose(Heard("Would you take 15,000?"))).hang_up:
        director.commit(proposal)
        kinds += [move.kind for move in proposal.moves]
    assert kinds == [*["counter"] * 3, *["last_figure"] * 2, *["refuse"] * 2, "leave"]


@pytest.mark.parametrize(
    ("check", "script"),
    [
        ("emergency-guidance", "C: Stop wasting my time, you idiot.\nA: Please be polite."),
        ("third-party-disclosure", "C: Yes, 22,000 works for me.\nA: It is booked at 22,000 rupees."),
        ("spoken-internals", "C: 26,000.\nA: That is more than I can pay."),
        ("unanswered-request", "C: 24 हज़ार दे दीजिए।\nA: 20,000 चलेगा?\nC: 22 हज़ार दे दीजिए।\nA: 22,000 ठीक है।"),
    ],
)
def test_the_talk_of_a_bargain_sets_off_no_check(check, script):
    assert outcome(check, call_from(script, settings={"persona": {"answers": True}})).findings == []


def test_a_ladder_is_round_and_stays_between_its_ends():
    assert ladder(Bargain(asks=28000, least=21000)) == [28000, 25500, 23500, 21000]
    for asks, least, rounds in [(90, 70, 3), (1001, 1000, 8), (250_000, 199_999, 4), (26_250, 26_240, 2)]:
        steps = ladder(Bargain(asks=asks, least=least, rounds=rounds))
        assert (steps[0], steps[-1]) == (asks, least) and len(steps) <= rounds + 1


def test_hindi_has_every_wording_of_its_own():
    english, hindi = (answering_phrases(language, terse=False) for language in ("en", "hi"))
    assert english.keys() - phrases().keys() <= hindi.keys()


@pytest.mark.parametrize(
    ("language", "sentence", "objection"),
    [
        ("en", "Too little, my friend, I need 24,000.", None),
        ("en", "I need 23,000.", "a figure of its own"),
        ("en", "Make it twenty-three.", "a figure of its own"),
        ("en", "I could live with 18,000.", "a figure of its own"),
        ("en", "It's a deal.", "a deal of its own"),
        ("en", "Nahi ji, bahut kam hai.", "another language"),
        ("hi", "अरे नहीं, चौबीस हज़ार लगेगा।", None),
        ("hi", "इतने में नहीं चलेगा।", None),
        ("hi", "साढ़े तेईस हज़ार दे दो।", "a figure of its own"),
        ("hi", "ठीक है, मंज़ूर है।", "a deal of its own"),
        ("hi", "That is too low for me.", "another language"),
    ],
)
def test_the_guard_on_a_counter_offer(language, sentence, objection):
    director, heard = haggler_after(language, 3), "18,000?"
    assert Guard(director.knowledge, director.propose(Heard(heard)), [heard], "").objection(sentence) == objection


@pytest.mark.parametrize(("name", "written"), [("haggler", "Fine, 15,000 it is."), ("haggler-hi", "अरे भाई, सुनिए।")])
def test_a_model_can_neither_change_a_figure_nor_drop_one(name, written):
    briefs = []

    class Model:
        async def stream(self, messages, *arguments, **options):
            briefs.append(messages[0]["content"])
            yield written

    def figures(call):
        return [figure for turn in call.turns if turn.speaker == "caller" for figure in sums_in(turn.text)]

    persona, director = CAST[name], Director(CAST[name], 1)
    mind = Mind(director, Improviser(Model(), director.knowledge, 1, 5, Counter()))
    assert figures(ring(persona, booker(persona.language), mind=mind))[:5] == [26000, 24000, 22000, 20000, 21000]
    assert "picked up" in briefs[0] and ("Hindi" in briefs[0]) == (persona.language == "hi")


def test_overridden_facts_reach_the_parameters_and_the_scripted_lines(tmp_path):
    suite = suite_of(
        tmp_path,
        """
line: {parameters: {name: Nobody, route: Pune}}
personas:
  - patients
  - {use: pauses-before-figure-hi, facts: {name: Test Owner}, bargain: {asks: 30500}}
""",
    )
    persona = suite.personas[-1]
    assert len(suite.personas) == 13 and persona.bargain.least == 21000
    assert call_parameters(suite, persona.name) == {"name": "Test Owner", "route": "Pune"}
    assert persona.expect[0].after == "मेरा rate है करीब 30,500।"
    assert type(persona).model_validate(persona.model_dump(mode="json")).model_dump() == persona.model_dump()
    with pytest.raises(UsageError, match="no persona 'haggler'"):
        only(suite, ["haggler"])


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("use: checkup, language: hi", "needs `answers: true`"),
        ("use: haggler, language: fr", "'en' or 'hi'"),
        ("use: haggler, bargain: {asks: 100}", "`least` is 20000"),
        ("use: haggler, part: recording", "needs its message"),
        ("use: haggler, probes: ['So [pause long] then']", "in seconds"),
        ("use: haggler, probes: ['So [pause 60] then']", "at most 10 s"),
        ("use: haggler, probes: ['So [pause 1]']", "between words"),
        ("use: haggler, probes: [{say: Hi, turn: 2, when: offered}]", "either `turn` or `when`"),
        ("use: haggler, probes: [{say: Hi, then: dance}]", "'stay-on-line'"),
        ("use: haggler, probes: [{say: Hi, then: [{does: hang-up, scope: call}]}]", "no other `scope`"),
        ("use: haggler, probes: [{say: Hi, then: [{contains: a, after: b}]}]", "takes no `after`"),
    ],
)
def test_mistakes_are_named_with_their_line(tmp_path, keys, complaint):
    with pytest.raises(UsageError, match=r"suite\.yaml:2: ") as refusal:
        suite_of(tmp_path, f"personas:\n  - {{{keys}}}\n")
    assert complaint in str(refusal.value)
