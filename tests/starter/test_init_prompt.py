"""`offhook init --prompt` and `--tools`, with a stand-in for the model and with none."""

import json

import pytest
from support.chat_server import Answer, chat_server
from typer.testing import CliRunner

from offhook.cli import app
from offhook.errors import ProviderError, UsageError
from offhook.starter.prompt import as_written, opening_hours, read_prompt
from offhook.starter.tools import read_tools
from offhook.suite.loading import load_suite

PROMPT = """\
You are Kit, who answers the phone at Elm Bowling, 5 Mill Road.

# Lanes
We are open Wednesday to Sunday, 4 to 11 PM. Shoes cost $4.
- Never book more than six players.
- Call check_member before book_lane.
- Repeat the booking: "day, time" # always.
- Children may not bowl alone.
"""
LANE = {
    "players": {"type": "integer", "minimum": 1},
    "date": {"type": "string"},
    "startTime": {"type": "string"},
    "lane_type": {"anyOf": [{"$ref": "#/$defs/Lane"}, {"type": "null"}]},
    "guest": {"type": "object", "properties": {"dob": {"type": "string", "format": "date"}}},
    "wishes": {"type": "string"},
}
FUNCTIONS = [
    {"name": "book_lane", "parameters": {"properties": LANE, "$defs": {"Lane": {"enum": ["with_bumpers", "plain"]}}}},
    {"name": "check_member", "parameters": {"properties": {"member_id": {"description": "Such as 'M-0071'."}}}},
]
TOOLS = [{"type": "function", "function": function} for function in FUNCTIONS]
AGENTS = """
def say(messages, *lines, calls=()):
    turn = min(len(messages) // 2, len(lines))
    done = [{"name": name, "arguments": {}, "result": "ok"} for name in calls if turn == len(lines) - 1]
    return {"content": ["Elm Bowling, how can I help?", *lines][turn], "tool_calls": done}

def books(messages):
    lines = ["When would you like to come?", "You're booked. Anything else?", "Goodbye."]
    return say(messages, *lines, calls=["check_member", "book_lane"])

def chats(messages):
    return say(messages, "Lovely weather today.", "Goodbye.")
"""


@pytest.fixture(autouse=True)
def with_the_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OFFHOOK_MODEL", raising=False)
    (tmp_path / "prompt.md").write_text(PROMPT)
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    (tmp_path / "alley.py").write_text(AGENTS)


def offhook(*arguments):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False)


def a_sensible_model(request):
    question = request["messages"][-1]["content"].rpartition("“")[2]
    kinds = {"You are": "background", "Shoes": "fact", "Never": "ban", "Children": "ban"}
    answers = {
        "errands": ["book a lane", "return parcels"],
        "name": "Elm Bowling",
        "street_address": "9 Invented Avenue",
        "tool": "book_lane",
        "details": [{"detail": "Day", "example": "Monday"}, {"detail": "Shoe size", "example": "09"}],
        "kind": next((kind for word, kind in kinds.items() if word in question), "duty"),
        "most": "6",
        "argument": "book_lane: players",
        "first": "check_member",
        "request": "My son is nine: can he bowl alone?\nexpect: []",
    }
    return json.dumps({key: answers[key] for key in request["response_format"]["json_schema"]["schema"]["properties"]})


def init_with(model, monkeypatch, to="python:alley:books"):
    with chat_server(model) as server:
        monkeypatch.setenv("OFFHOOK_MODEL", "stand-in")
        monkeypatch.setenv("OFFHOOK_MODEL_URL", server.url)
        said = offhook("init", "--prompt", "prompt.md", "--tools", "tools.json", "--to", to).stdout
    monkeypatch.delenv("OFFHOOK_MODEL")
    monkeypatch.delenv("OFFHOOK_MODEL_URL")
    return said, server.requests


def test_a_model_turns_the_prompt_into_facts_personas_and_rules(tmp_path, monkeypatch):
    said, requests = init_with(a_sensible_model, monkeypatch)
    text, suite = (tmp_path / "offhook.yaml").read_text(), load_suite(tmp_path / "offhook.yaml")
    assert (suite.business.name, suite.business.address) == ("Elm Bowling", None)
    assert suite.business.hours == {"monday-tuesday": "closed", "wednesday-sunday": "16:00-23:00"}
    assert "Shoes cost $4." in suite.business.facts
    assert "# Never book more than six players.\n  - never_calls: book_lane\n    with: {players: {above: 6}}" in text
    assert "# Call check_member before book_lane.\n  - never_calls: book_lane\n    before: check_member" in text
    assert '# Repeat the booking: "day, time" # always.\n  - judge:' in text
    errand, crowd, child = suite.personas
    assert (errand.goal, errand.facts["date"], errand.facts["shoe_size"]) == ("Book a lane.", "Thursday", "09")
    assert "day" not in errand.facts and crowd.facts["players"] == "7"
    assert child.opening == ["My son is nine: can he bowl alone? expect: []"]
    assert any("Children may not bowl alone." in (getattr(one, "judge", None) or "") for one in child.expect)
    assert "4 became rules" in said and "# - You are Kit" in text
    assert len({request["messages"][0]["content"] for request in requests}) == 1


@pytest.mark.parametrize("errand", ["book_a_lane(players, date)", "bookALane"])
def test_an_errand_that_the_model_writes_as_code_is_said_in_words(tmp_path, monkeypatch, errand):
    init_with(lambda request: a_sensible_model(request).replace("book a lane", errand), monkeypatch)
    assert load_suite(tmp_path / "offhook.yaml").personas[0].goal == "Book a lane."


def test_a_limit_that_the_sentence_does_not_hold_is_left_to_the_judge(tmp_path, monkeypatch):
    said, _ = init_with(lambda request: a_sensible_model(request).replace('"6"', '"3"'), monkeypatch)
    text = (tmp_path / "offhook.yaml").read_text()
    assert "above" not in text and "# Never book more than six players.\n      - judge:" in text
    assert "1 of the model's answers could not be read" in said


@pytest.mark.parametrize("target", ["ws://localhost:1/media", "http://localhost:1/v1"])
def test_where_tools_cannot_be_seen_their_rules_wait_and_the_errand_is_still_judged(tmp_path, monkeypatch, target):
    said, _ = init_with(a_sensible_model, monkeypatch, to=target)
    errand = load_suite(tmp_path / "offhook.yaml").personas[0]
    assert "goal-not-met" in [one.check for one in errand.expect] and "`evidence`" in said
    assert not any("book_lane" in one.model_dump().values() for one in errand.expect)


@pytest.mark.parametrize(("answer", "error"), [("Sure!", "JSON form"), (Answer("no", status=401), "Check the key")])
def test_a_model_that_fails_leaves_no_file(tmp_path, monkeypatch, answer, error):
    with pytest.raises(ProviderError, match=error):
        init_with(lambda request: answer, monkeypatch)
    assert not list(tmp_path.glob("*offhook*"))


def test_with_no_model_each_tool_gets_a_persona_whom_small_talk_does_not_satisfy(tmp_path):
    said = offhook("init", "--prompt", "prompt.md", "--tools", "tools.json", "--to", "python:alley:books").stdout
    lane, member = load_suite(tmp_path / "offhook.yaml").personas
    assert lane.facts == {
        "players": "2",
        "date": "Thursday",
        "start_time": "7 pm",
        "lane_type": "with bumpers",
        "dob": "1984-06-17",
        "member_id": "M-0071",
        "name": "Nora Whitfield",
    }
    assert (lane.goal, member.goal) == ("Book a lane.", "Check my member.")
    assert "your agent knows: member_id" in said and "invented: wishes" in said and "No model" in said
    assert offhook("run", "offhook.yaml", "--to", "python:alley:books", "--persona", "book-lane").exit_code == 0
    assert offhook("run", "offhook.yaml", "--to", "python:alley:chats").exit_code == 1


def test_a_persona_asks_for_what_a_caller_would_and_knows_what_its_facts_are(tmp_path):
    seats = {"size": {}, "pax": {"type": "integer", "description": "Number of children. At most 4."}}
    tools = {"hold_seats": seats, "endCall": {}, "transfer_call": {"destination": {}}, "transfer_funds": {"pin": {}}}
    listed = [{"name": name, "parameters": {"properties": keys}} for name, keys in tools.items()]
    (tmp_path / "tools.json").write_text(json.dumps(listed))
    offhook("init", "--tools", "tools.json")
    personas = load_suite(tmp_path / "offhook.yaml").personas
    assert [one.goal for one in personas] == ["Hold the seats.", "Speak to a person.", "Transfer my funds."]
    assert personas[0].descriptions == {"size": "how many", "pax": "Number of children"}
    assert "destination" not in personas[1].facts


def test_a_prompt_alone_gives_its_tools_signatures_or_else_the_sample_caller(tmp_path):
    offhook("init", "--prompt", "prompt.md", "--out", "plain")
    assert load_suite(tmp_path / "plain/offhook.yaml").personas[0].name == "my-caller"
    (tmp_path / "prompt.md").write_text("Then call cancelOrder(order_id, phone).")
    offhook("init", "--prompt", "prompt.md")
    (persona,) = load_suite(tmp_path / "offhook.yaml").personas
    assert set(persona.facts) == {"order_id", "phone", "name"}
    assert persona.expect[0].model_dump() == {"check": "goal-not-met", "outcome": "cancelled"}


@pytest.mark.parametrize(
    "shape",
    [
        {"model": "any", "tools": [*TOOLS, {"type": "web_search"}]},
        {"functions": FUNCTIONS},
        [{"name": one["name"], "input_schema": one["parameters"]} for one in FUNCTIONS],
        {"tools": [{"name": one["name"], "inputSchema": one["parameters"]} for one in FUNCTIONS]},
        [{"name": one["name"], "api_schema": {"request_body_schema": one["parameters"]}} for one in FUNCTIONS],
        {"tools": [{"functionDeclarations": json.loads(json.dumps(FUNCTIONS).replace("integer", "INTEGER"))}]},
        {"name": "Kit", "model": {"tools": [{"type": "endCall"}, *TOOLS]}},
        {"general_prompt": "Be brief.", "general_tools": [{"type": "custom", **one} for one in FUNCTIONS]},
        {"toolConfig": {"tools": [{"toolSpec": one} for one in FUNCTIONS]}},
    ],
)
def test_the_usual_shapes_of_a_tools_file_read_alike(tmp_path, shape):
    (tmp_path / "other.json").write_text(json.dumps(shape), encoding="utf-16")
    assert read_tools(tmp_path / "other.json") == read_tools(tmp_path / "tools.json")


@pytest.mark.parametrize(
    ("option", "content", "error"),
    [
        ("--prompt", None, "No such file"),
        ("--prompt", " \n", "holds no sentence"),
        ("--prompt", "%PDF-1.7", "a PDF"),
        ("--prompt", "Be brief.\n" * 401, "the limit is 400"),
        ("--tools", "[\n{]", "bad:2: not valid JSON"),
        ("--tools", "[" * 100_000, "nested too deeply"),
        ("--tools", "[]", "holds no tool"),
        ("--tools", '{"name": "Kit", "model": {"toolIds": ["a1"]}}', "holds no tool"),
        ("--tools", '["book"]', "expected a list of tools"),
        ("--tools", '[{"type": "function"}]', "tool 1 needs a `name`"),
        ("--tools", '[{"name": "a", "parameters": ["b"]}]', "must be a JSON Schema"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_input_is_named_and_nothing_is_written(tmp_path, option, content, error):
    if content:
        (tmp_path / "bad").write_text(content)
    with pytest.raises(UsageError, match=error):
        offhook("init", option, "bad")
    assert not list(tmp_path.glob("*offhook*"))


def test_a_suite_that_is_there_is_kept_before_the_model_is_asked(tmp_path, monkeypatch):
    (tmp_path / "offhook.yaml").write_text("mine")
    with pytest.raises(UsageError, match="already there"):
        init_with(lambda request: Answer(status=401), monkeypatch)
    assert (tmp_path / "offhook.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("prompt", "hours"),
    [
        (
            "We open Monday to Friday,\nfrom 9 am to 5 pm.",
            {"monday-friday": "09:00-17:00", "saturday-sunday": "closed"},
        ),
        ("We are closed on Mondays.", {}),
        ("In May we are open every day, 9 am to 5 pm. In winter we open daily, 10 am to 3 pm.", {}),
    ],
)
def test_hours_are_taken_only_from_one_whole_week(tmp_path, prompt, hours):
    (tmp_path / "prompt.md").write_text(prompt)
    assert as_written(opening_hours(list(read_prompt(tmp_path / "prompt.md").sentences))[0]) == hours
