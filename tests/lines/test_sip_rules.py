"""What is decided about a SIP call without the stack. Nothing here opens a socket."""

import pytest

from offhook.caller.log import CallLog
from offhook.errors import UsageError
from offhook.lines.sip.refusals import explain
from offhook.lines.sip.route import destination_of, sip_lines
from offhook.record.call import Turn
from offhook.record.events import Event
from offhook.runner.targets import find_target
from offhook.suite.line import LineSettings
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

TRUNK = {"sip": {"username": "tester", "password": "sesame"}}
OURS = ["+12025550111"]


@pytest.mark.parametrize(
    ("to", "dialled"),
    [
        ("sip:agent@localhost:5070", "sip:agent@127.0.0.1:5070"),
        ("SIPS:call_911@127.0.0.1", "sip:call_911@127.0.0.1;transport=tls"),
        ("sip:[::1];Transport=TCP;lr", "sip:[::1];lr;transport=tcp"),
        ("sip:2001@127.0.0.1", "sip:2001@127.0.0.1"),
        ("sip:100@pbx", "sip:100@pbx"),
        ("sip:101@192.168.1.9", "sip:101@192.168.1.9"),
        ("sip:102@pbx.example.com", "sip:102@pbx.example.com"),
        ("sip:+1-202-555-0111@127.0.0.1;user=phone", "sip:+1-202-555-0111@127.0.0.1;user=phone"),
    ],
)
def test_addresses_that_may_be_dialled(to, dialled):
    assert str(destination_of(to, LineSettings(), [*OURS, "102"]).address) == dialled


@pytest.mark.parametrize(
    ("user", "settings", "cause"),
    [
        ("911", {}, "emergency"),
        ("%39%31%31", {}, "emergency"),
        ("*67911", {}, "emergency"),
        ("112;phone-context=example.com", {}, "emergency"),
        *[(number, {}, "emergency") for number in ("112", "999", "000", "110", "9911", "1911", "100;user=phone")],
        ("988", {}, "crisis"),
        ("100", TRUNK, "emergency"),
        ("100", {"sip": {"proxy": "127.0.0.1"}}, "emergency"),
        ("411", TRUNK, "not listed"),
        ("sos", {}, "emergency"),
        ("988", TRUNK, "crisis"),
        ("+12025550122", {}, "not listed"),
        ("2025550122", {}, "not listed"),
        ("+1800FLOWERS", {}, "not listed"),
        ("2001", TRUNK, "not listed"),
        ("2001", {"sip": {"proxy": "127.0.0.1"}}, "not listed"),
        ("tester:sesame", {}, "not a SIP address"),
        ("a b", {}, "not a SIP address"),
        ("agent", {"parameters": {"a": "b"}}, "no `parameters`"),
        ("agent", {"headers": {"X-A": "1\r\nTo: x"}}, "one line of ASCII"),
        ("agent", {"sip": {"ca_file": "missing.pem"}}, "no file missing.pem"),
        ("agent", {"sip": {"proxy": "127.0.0.1;transport=ws"}}, "udp, tcp or tls"),
    ],
)
def test_what_is_refused_before_the_stack_starts(user, settings, cause):
    with pytest.raises(UsageError, match=cause) as refusal:
        destination_of(f"sip:{user}@127.0.0.1:1", LineSettings(**settings), [*OURS, "911", "100", "112"])
    assert "sesame" not in str(refusal.value)


def test_an_extension_that_is_the_police_somewhere_must_be_listed_on_a_public_server():
    with pytest.raises(UsageError, match="If it is an extension of yours, list it"):
        destination_of("sip:100@pbx.example.com", LineSettings(), OURS)


def test_answering_over_tls_is_refused():
    with pytest.raises(UsageError, match="cannot answer over TLS"):
        sip_lines("sips:agent@127.0.0.1:1", LineSettings(), [], listens=True)


def test_without_the_extra_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    with pytest.raises(UsageError, match="uv sync --extra sip"):
        find_target("sip:agent@127.0.0.1:1", Suite(), [])


def test_a_status_with_no_words_of_its_own_is_still_explained():
    assert explain("502 Bad Gateway") == "the server failed (SIP 502 Bad Gateway)"


@pytest.mark.parametrize(
    ("reply", "events", "status"),
    [
        ("Are you still there?", ["unconfirmed-audio"], "unreachable"),
        ("How can I help you?", ["unconfirmed-audio"], "unreachable"),
        ("We open at nine.", ["unconfirmed-audio"], "valid"),
        ("Are you still there?", [], "valid"),
    ],
)
def test_an_agent_is_deaf_only_if_our_audio_is_known_to_reach_it(reply, events, status):
    said = ["Maple Clinic. How can I help you?", "When do you open?", reply, "Hello?"]
    turns = [Turn(speaker=("agent", "caller")[index % 2], text=text) for index, text in enumerate(said)]
    log = CallLog(turns=turns, events=[Event(kind=kind) for kind in events], duration=30)
    log.require_a_conversation(Persona(name="caller", facts={}, goal="Ask."))
    assert log.status == status
    assert ("NAT or a firewall" in (log.reason or "")) == (status == "unreachable")
    assert "local_address" not in (log.reason or "")  # it takes only this machine's own addresses
