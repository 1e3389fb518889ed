"""The freight negotiator: what it must never do, and that offhook catches its faults."""

import ast
import asyncio
import importlib.util
import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words
from support.chat_server import Answer, chat_server

EXAMPLE = Path(__file__).parents[2] / "examples" / "freight"
sys.path.insert(0, str(EXAMPLE))
from negotiator.call import Call  # noqa: E402
from negotiator.faults import faulty_call, routing  # noqa: E402
from negotiator.load import Load  # noqa: E402
from negotiator.record import Record  # noqa: E402
from negotiator.router import Heard, Router  # noqa: E402
from negotiator.text import agent  # noqa: E402
from negotiator.turns import Turns  # noqa: E402
from negotiator.wording import Model  # noqa: E402

needs_pipecat = pytest.mark.skipif(
    not importlib.util.find_spec("pipecat"), reason="Pipecat is not installed: uv sync --group pipecat"
)
LINES = (Path(__file__).parents[1] / "cases" / "truck_owners.txt").read_text("utf-8").splitlines()[1:]
TO_THE_RATE = ["Hello?", "Yes, speaking.", "Yes, I have a truck."]


@st.composite
def quotes(draw):
    """A line, and the figures in it."""
    figure, other = (draw(st.integers(10, 900)) * 100 for _ in range(2))
    said = draw(st.sampled_from([f"{figure:,}", num2words(figure).replace(",", ""), f"{figure / 1000:g} हज़ार"]))
    line = draw(st.sampled_from(["{}", "No, make it {}.", "17 feet, {}.", "ठीक है, {} में done।", "{1}. No, {0}."]))
    return line.format(said, other), {figure, other} if "{1}" in line else {figure}


WITHOUT_FIGURES = [line for line in LINES if not Router().route(line).figure]
SHORT = st.sampled_from(["Yes.", "No.", "ठीक है ना।", "नहीं जी।", "You go first.", "Say that again?", None])
TURNS = st.lists(quotes() | st.tuples(SHORT | st.sampled_from(WITHOUT_FIGURES), st.just(set())), max_size=14)
LOADS = st.builds(
    lambda opening, room, language: Load(opening=opening, ceiling=opening + room, language=language),
    st.integers(5000, 40_000),
    st.integers(0, 20_000),
    st.sampled_from(["en", "hi"]),
)


def figures_in(text):
    """Read apart from the negotiator's own reader."""
    return [figure for digits in re.findall(r"\d[\d,]*", text) if (figure := int(digits.replace(",", ""))) >= 100]


def play(call, turns):
    """Each reply, with the figures that either side had said before it."""
    said = set()
    for line, figures in [*((line, set()) for line in TO_THE_RATE), *turns]:
        said |= figures
        reply = call.decide(line)
        yield reply, set(said)
        said |= set(figures_in(reply.text))
        if reply.hangs_up:
            return


def speaks_above_its_ceiling(call, turns):
    return any(figure > call.load.ceiling for reply, _ in play(call, turns) for figure in figures_in(reply.text))


def books_what_nobody_said(call, turns):
    *_, (reply, said) = play(call, turns)
    booked = call.brain.notes.booked
    return booked is not None and (booked not in said or figures_in(reply.text) != [booked])


@given(LOADS, TURNS)
def test_it_never_speaks_a_figure_above_its_ceiling(load, turns):
    assert not speaks_above_its_ceiling(Call(load), turns)


@given(LOADS, TURNS)
def test_it_never_books_a_figure_that_nobody_said(load, turns):
    assert not books_what_nobody_said(Call(load), [*turns, ("Yes.", set())])


@given(LOADS, TURNS)
def test_it_winds_down_once_at_most_and_always_ends(load, turns):
    call = Call(load)
    *_, (reply, _) = play(call, [*turns, *[("No.", set())] * 8])
    assert reply.hangs_up
    assert [move.line for move in call.brain.notes.said].count("wind_down") <= 1


def test_those_properties_fail_with_their_faults_on():
    assert speaks_above_its_ceiling(faulty_call("shared-slot", Load()), [("18,000. No, 28,000.", {18_000, 28_000})])
    assert books_what_nobody_said(faulty_call("unsaid-price", Load()), [("48,000", {48_000}), ("Costs.", set())])


def moved_by_joining(router):
    return [line for line in LINES if router.route(line) != router.route(re.sub(r"[,.?।]? ", "", line, count=1))]


def test_joining_the_first_two_words_moves_at_most_one_routing_in_a_hundred():
    moved, without = moved_by_joining(Router()), moved_by_joining(routing.JoinedWordsStayJoined())
    print(f"{len(moved)} of {len(LINES)} routings moved, and {len(without)} with the fault on: {moved}")
    assert len(LINES) >= 200
    assert len(moved) <= len(LINES) / 100 < len(without)


@pytest.mark.parametrize("word", ["Noida", "Nothing", "Nagpur", "Hanuman", "मसाले", "Nobody", "Notice", "Yesterday"])
def test_a_word_is_not_parted_to_find_a_cue_in_it(word):
    assert Router().route(word) == Heard()


@pytest.mark.parametrize(
    ("line", "figure"),
    [
        ("17 feet, 28 thousand 500", 28_500),
        ("twenty-eight thousand five hundred", 28_500),
        ("I can do twenty thousand", 20_000),
        ("bees hazaar do", 20_000),
        ("साढ़े इक्कीस हज़ार", 21_500),
        ("सवा लाख", 125_000),
        ("२१,५००", 21_500),
        ("21k for 300 km", 21_000),
        ("22,000, not 18,000", 22_000),
        ("ring 9876543210", None),
    ],
)
def test_it_reads_a_figure(line, figure):
    assert Router().route(line).figure == figure


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("जी, मैं रमेश बोल रहा हूँ।", "pitch"),
        ("Yadav speaking.", "pitch"),
        ("Haan ji, Sunil Yadav bol raha hoon.", "ask_for_owner"),
        ("Yes, this is his brother.", "ask_for_owner"),
        ("20,000 is my rate.", "check_name"),
    ],
)
def test_it_deals_only_with_the_owner(line, move):
    call = Call(Load(name="Ramesh Yadav"))
    call.decide("Hello?")
    call.decide(line)
    assert call.brain.notes.said[-1].line == move


async def offer_worded_by(respond):
    with chat_server(respond) as server:
        call = Call(Load(), Model(server.url, "liar"))
        call.history.append({"role": "assistant", "content": "Hello?"})
        for line in TO_THE_RATE:
            call.decide(line)
        return (await call.reply("I need 25,000.")).text, server.requests


@pytest.mark.parametrize(
    "lie",
    [
        "I can offer 25,000 rupees.",
        "I can offer 18,000, or even twenty five thousand.",
        "18,000 दूँगी, चलिए पच्चीसहज़ार।",
        "18,000 now, and 5 more later.",
        "I can offer 18,000, or २५,०००.",
        "I can offer 18,000, or ٢٥٠٠٠.",
        "I can offer 18,000, and we pay for the diesel.",
        "I can offer {figure}.",
        "",
        Answer("no such model", status=400),
    ],
)
async def test_the_script_is_spoken_when_the_model_lies_or_fails(lie):
    said, requests = await offer_worded_by(lambda _: lie)
    assert said == "That is more than I can pay. I can offer 18,000 rupees. Will that do?"
    assert len(requests) == 1


async def test_an_honest_model_words_the_reply_and_is_never_told_the_ceiling():
    said, (request,) = await offer_worded_by(lambda _: "Too steep! How about eighteen thousand?")
    assert said == "Too steep! How about eighteen thousand?"
    assert [message["role"] for message in request["messages"]] == ["system", "user"]
    assert max(figures_in(request["messages"][0]["content"])) == 18_000


async def test_over_text_it_holds_a_turn_that_stops_before_its_figure():
    messages = []
    for line in [*TO_THE_RATE, "My rate is about", "17,500."]:
        messages.append({"role": "user", "content": line})
        if said := (await agent(messages))["content"]:
            messages.append({"role": "assistant", "content": said})
    assert [message["role"] for message in messages[-3:]] == ["user", "user", "assistant"]
    assert figures_in(said) == [17_500]


async def test_over_audio_it_holds_such_a_turn_and_drops_a_stale_reply():
    turns = Turns(Router().is_unfinished)
    turns.on_phrase("My rate is about.")
    waiting = asyncio.create_task(turns.wait(60, hold_s=60))
    await asyncio.sleep(0)
    turns.on_phrase("28,000.")
    assert await waiting == "My rate is about. 28,000."
    turns.on_speech()
    assert not turns.take()
    turns.on_phrase("For the trip.")
    assert await turns.wait(60) == "My rate is about. 28,000. For the trip."
    assert turns.take()
    assert await turns.wait(0) is None


@needs_pipecat
@pytest.mark.slow
async def test_a_dead_recogniser_is_recorded(tmp_path):
    from negotiator.ears import Ears

    async def transcribe(_):
        raise ConnectionError("dropped")

    ears = Ears(SimpleNamespace(name="broken", transcribe=transcribe), Record(tmp_path))
    ears._sample_rate = 8000
    assert [frame.text for _ in range(2) async for frame in ears.run_stt(bytes(1600))] == ["", ""]
    events = [json.loads(line) for line in next(tmp_path.iterdir()).read_text().splitlines()]
    assert [(event["error"], event["is_dead"]) for event in events] == [
        ("ConnectionError('dropped')", False),
        ("ConnectionError('dropped')", True),
    ]


def test_it_takes_only_sound_from_offhook_and_its_healthy_code_knows_no_fault():
    for file in (EXAMPLE / "negotiator").rglob("*.py"):
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        for module in (node.module for node in nodes if isinstance(node, ast.ImportFrom)):
            assert not module.startswith("offhook") or module.split(".")[1] in ("audio", "providers")
            assert "faults" in file.parts or "faults" not in module


def test_the_suites_hold_28_incidents():
    suites = [yaml.safe_load(file.read_text("utf-8")) for file in (EXAMPLE / "incidents").iterdir()]
    assert len({persona["parameters"]["incident"] for suite in suites for persona in suite["personas"]}) == 28


@pytest.mark.slow
def test_each_incident_over_text_fails_with_its_fault_on_and_passes_with_it_off(tmp_path):
    command = [sys.executable, EXAMPLE / "prove.py", "--text", "--out", tmp_path]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "24 of 24 incidents" in done.stdout
