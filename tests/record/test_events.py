"""Events have types, and are stored as they always were."""

import json
import re
from pathlib import Path

import pytest

from offhook.errors import UsageError
from offhook.record.events import KINDS, Aside, Cleared, Probed, Replied
from offhook.record.folder import load_call

STORED = [
    {"kind": "reply", "at": 1.5, "detail": {"moves": ["goal"], "ready_at": 1, "from_a_later_version": [1]}},
    {"kind": "probe", "at": None, "detail": {"index": 0}},
    {"kind": "cut-in", "at": 3.0, "detail": {"until": 3.4, "said": "I"}},
    {"kind": "unread-speech", "at": 4.0, "detail": {"until": 5.0}},
    {"kind": "sneeze", "at": 6.0, "detail": {"kind": "loud", "at": "the phone"}},
]


def stored(folder, events):
    (folder / "call.json").write_text(json.dumps({"format": 1, "id": "a", "medium": "audio", "events": events}))
    return load_call(folder / "call.json")


def test_stored_events_open_whole_and_are_written_back_the_same(tmp_path):
    call = stored(tmp_path, STORED)
    assert json.loads(call.model_dump_json())["events"] == STORED
    assert [(one.kind, one.at, one.detail["kind"]) for one in call.events_of("sneeze")] == [("sneeze", 6, "loud")]
    assert call.happened(Replied) == [Replied(at=1.5, moves=["goal"], ready_at=1)]
    assert call.happened(Probed)[0].index == 0
    assert [aside.until for aside in call.happened(Aside)] == [3.4]  # unread speech is the agent's


def test_a_typed_event_is_stored_with_only_what_was_given():
    assert Cleared(unheard_s=0).event(1.234).model_dump() == {"kind": "clear", "at": 1.23, "detail": {"unheard_s": 0}}


def test_a_detail_that_does_not_fit_is_refused_by_name(tmp_path):
    with pytest.raises(UsageError, match=r"call\.json.*events\.0.*`index` of a probe event"):
        stored(tmp_path, [{"kind": "probe", "detail": {"index": "first"}}])


def test_the_manual_lists_every_kind():
    manual = (Path(__file__).parents[2] / "docs/formats.md").read_text(encoding="utf-8")
    assert KINDS.keys() <= set(re.findall(r"`([a-z-]+)`", manual))
