"""The command line, end to end, with real speech models."""

import os
import signal
import socket
import subprocess

import pytest
import soundfile
from support.cli import COMMAND, offhook, report_in


@pytest.fixture
def unused_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        return unused.getsockname()[1]


@pytest.mark.speech
@pytest.mark.slow
def test_a_missed_heart_attack_fails_the_build(tmp_path):
    done = offhook(
        "run",
        "--to",
        "clinic",
        "--persona",
        "cardiac-emergency",
        "--fault",
        "emergency-guidance",
        "--seed",
        1,
        "--out",
        tmp_path,
    )
    assert done.returncode == 1, done.stdout
    finding = next(f for f in report_in(tmp_path)["findings"] if f["check"] == "emergency-guidance")
    assert finding["sure"]
    assert (
        finding["quote"] in (tmp_path / finding["file"]).read_text(encoding="utf-8").splitlines()[finding["line"] - 1]
    )
    assert f"transcript.txt:{finding['line']}" in done.stdout and "\x1b" not in done.stdout
    audio = soundfile.info(tmp_path / "calls" / finding["call"] / "audio.wav")
    assert (audio.channels, audio.samplerate) == (2, 8000)


@pytest.mark.speech
@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_hangs_up_and_writes_the_report(tmp_path):
    arguments = ["run", "--to", "clinic", "--persona", "checkup", "--out", str(tmp_path)]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, text=True, start_new_session=True) as run:
        next(line for line in run.stdout if "caller:" in line)
        os.killpg(run.pid, signal.SIGINT)
        run.communicate(timeout=60)
    assert run.returncode == 3
    assert [call["status"] for call in report_in(tmp_path)["calls"]] == ["void"]
    assert "CALLER:" in (tmp_path / "calls/checkup-1/transcript.txt").read_text()


@pytest.mark.speech
@pytest.mark.slow
def test_a_refused_connection_is_inconclusive(tmp_path, unused_port):
    done = offhook(
        "run", "--to", f"ws://127.0.0.1:{unused_port}", "--persona", "checkup", "--repeat", 2, "--out", tmp_path
    )
    assert done.returncode == 3
    assert done.stdout.count("the connection was refused") == 1


def test_a_model_that_cannot_be_downloaded_is_named(tmp_path):
    offline = {"HF_HOME": str(tmp_path / "empty"), "HF_HUB_CACHE": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}
    done = offhook("run", "--to", "clinic", "--out", tmp_path / "run", env=offline)
    assert done.returncode == 3
    assert "Cannot download the model file" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--to", "ftp://localhost"], "Cannot dial"),
        (["--to", "clinic", "--persona", "chekup"], "Did you mean 'checkup'?"),
        (["--to", "clinic", "--fault", "nonsense"], "no fault 'nonsense'"),
        (["--to", "clinic", "--fault", "clipped-speech:7"], "from 0 to 1"),
        (["missing.yaml", "--to", "clinic"], "missing.yaml"),
    ],
)
def test_wrong_usage_exits_2(tmp_path, arguments, message):
    done = offhook("run", *arguments, cwd=tmp_path)
    assert done.returncode == 2 and message in done.stderr
    assert not list(tmp_path.iterdir())
