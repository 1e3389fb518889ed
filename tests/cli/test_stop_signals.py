"""Which signals stop a command."""

import asyncio
import signal

import pytest

from offhook.cli.stopping import on_stop_signal


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="needs SIGHUP")
@pytest.mark.parametrize("under_nohup", [False, True])
async def test_a_closing_terminal_stops_a_command_unless_it_runs_under_nohup(under_nohup):
    stopped = asyncio.Event()
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN if under_nohup else lambda *_: None)
    try:
        with on_stop_signal(stopped.set):
            signal.raise_signal(signal.SIGHUP)
            await asyncio.sleep(0)
    finally:
        signal.signal(signal.SIGHUP, before)
    assert stopped.is_set() is not under_nohup
