"""Debian's baresip, Kamailio and SIPp, on loopback."""

import asyncio
import contextlib
import importlib.util
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path
from unittest.mock import patch

import pytest
import soundfile

from offhook.audio.clock import RealClock
from offhook.audio.frames import FRAME, RATE, join, silence
from offhook.audio.wire import decode_pcm
from offhook.lines.sip.route import sip_lines
from offhook.lines.summons import Summons
from offhook.suite.line import LineSettings
from support.socket_agents import tone

_PACKAGES = {"baresip": "baresip-core", "kamailio": "kamailio", "sipp": "sip-tester", "openssl": "openssl"}


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin")


def needs(*programs):
    missing = [_PACKAGES[name] for name in programs if not program(name)]
    reason = ""
    if not importlib.util.find_spec("baresip"):
        reason = "the sip extra is not installed: uv sync --extra sip"
    elif missing:
        reason = f"not installed: {', '.join(missing)}"
    elif [name for _, name in socket.if_nameindex()] != ["lo"]:
        # baresip opens its RTP ports on every interface, whatever it is told.
        reason = "SIP tests run where loopback is the only network: make test-sip"
    return [pytest.mark.slow, pytest.mark.sip, pytest.mark.skipif(bool(reason), reason=reason)]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        return unused.getsockname()[1]


async def until(condition, within_s=10):
    async with asyncio.timeout(within_s):
        while not (result := condition()):
            await asyncio.sleep(0.02)
    return result


def is_bound(port):
    return f"0100007F:{port:04X} " in Path("/proc/net/udp").read_text()


@contextlib.asynccontextmanager
async def running(folder, port, name, *arguments):
    log = folder / f"{name}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [program(name), *map(str, arguments)],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        await until(lambda: is_bound(port) or process.poll() is not None)
        assert process.poll() is None
        yield process
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        print(log.read_text(errors="replace")[-6000:])  # shown when a test fails


class Baresip:
    """A phone that answers by itself, plays a file and records what it hears. Calls to it run in real time."""

    def __init__(self, folder, port, process, reader, writer):
        self.folder, self.port, self.events, self.line = folder, port, [], None
        self.address = f"sip:agent@127.0.0.1:{port}"
        self._process, self._writer, self._clock, self._frames = process, writer, RealClock(), 0
        self.reading = asyncio.create_task(self._read(reader))

    async def _read(self, reader):
        with contextlib.suppress(asyncio.IncompleteReadError, ConnectionError):
            while length := await reader.readuntil(b":"):
                self.events.append(json.loads((await reader.readexactly(int(length[:-1]) + 1))[:-1]))

    def of(self, kind):
        return [event for event in self.events if event.get("type") == kind]

    async def command(self, name, argument=""):
        message = json.dumps({"command": name, "params": argument}).encode()
        self._writer.write(b"%d:%s," % (len(message), message))

    async def exchange(self, frame):
        await self._clock.wait_for_frame(self._frames)
        self._frames += 1
        return await self.line.exchange(frame)

    async def play(self, seconds):
        file = self.folder / f"{seconds}.wav"
        soundfile.write(file, join([tone(seconds), silence(30)]), RATE)
        await self.command("ausrc", f"aufile,{file}")

    async def dial(self, address):
        await self.command("dial", address)

    async def clear(self):
        await self.play(0)

    async def hang_up(self):
        await self.command("hangup")

    async def drop(self):
        self._process.kill()

    async def sees_the_hang_up(self):
        return await until(lambda: self.of("CALL_CLOSED"))

    def heard(self):
        return decode_pcm(max((file.read_bytes() for file in self.folder.glob("dump-*-dec.wav")), key=len)[44:])

    def keys(self):
        return "".join(event["param"] for event in self.of("CALL_DTMF_START"))


@contextlib.asynccontextmanager
async def baresip(speech=None, codec="PCMU", answers="auto", certificate=None):
    """Its TLS port is the one after its own. It hangs up when `speech` has played."""
    with tempfile.TemporaryDirectory() as name:
        folder, port, control = Path(name), free_port(), free_port()
        soundfile.write(folder / "speech.wav", silence(60) if speech is None else speech, RATE)
        modules = "".join(f"module {name}.so\n" for name in ("g711", "aufile", "aubridge", "sndfile"))
        (folder / "config").write_text(
            f"sip_listen 127.0.0.1:{port}\nnet_interface 127.0.0.1\nctrl_tcp_listen 127.0.0.1:{control}\n"
            + (f"sip_certificate {certificate}\n" if certificate else "")
            + f"audio_source aufile,{folder}/speech.wav\naudio_player aubridge,nil\naudio_alert aubridge,nil\n"
            f"snd_path {folder}\ncall_max_calls 8\nmodule_path /usr/lib/baresip/modules\n{modules}"
            "module_tmp account.so\nmodule_app menu.so\nmodule_app ctrl_tcp.so\n"
        )
        (folder / "accounts").write_text(f"<sip:agent@127.0.0.1>;regint=0;answermode={answers};audio_codecs={codec}\n")
        async with running(folder, port, "baresip", "-4", "-s", "-f", folder) as process:
            await until(lambda: f"0100007F:{control:04X} " in Path("/proc/net/tcp").read_text())
            reader, writer = await asyncio.open_connection("127.0.0.1", control)
            peer = Baresip(folder, port, process, reader, writer)
            try:
                yield peer
            finally:
                peer.reading.cancel()
                writer.close()


async def talk(line, speech):
    """What is heard meanwhile, or until the agent's end."""
    clock, heard = RealClock(), []
    for number, frame in enumerate(speech[: len(speech) // FRAME * FRAME].reshape(-1, FRAME)):
        await clock.wait_for_frame(number)
        if (frame := await line.exchange(frame)) is None:
            break
        heard.append(frame)
    return join(heard)


@contextlib.asynccontextmanager
async def dialled(to, **settings):
    """An open line."""
    async with sip_lines(to, LineSettings(**settings), []) as lines:
        line = lines()
        try:
            await line.open()
            yield line
        finally:
            await line.close()


@contextlib.asynccontextmanager
async def sip_call():
    with patch("offhook.lines.sip.stack.DROPPED_AFTER_S", 2):
        async with baresip() as peer, dialled(peer.address) as peer.line:
            await until(lambda: peer.of("CALL_ESTABLISHED"))
            yield peer


@contextlib.asynccontextmanager
async def answered_sip_call():
    with patch("offhook.lines.sip.stack.DROPPED_AFTER_S", 2):
        async with baresip() as peer, sip_lines(peer.address, LineSettings(), [], listens=True) as lines:
            peer.line = lines(Summons(peer.dial, 10))
            try:
                await peer.line.open()
                yield peer
            finally:
                await peer.line.close()


_KAMAILIO = """#!KAMAILIO
children=1
auto_aliases=no
dns=no
rev_dns=no
disable_tcp=yes
listen=udp:127.0.0.1:{port}
{modules}
request_route {{
    if (has_totag()) {{
        if (loose_route()) {{
            xlog("L_ERR", "routed $rm\\n");
            t_relay();
        }}
        exit;
    }}
    if (!pv_proxy_authenticate("clinic", "open sesame", "0") || $au != "tester") {{
        proxy_challenge("clinic", "1");
        exit;
    }}
    consume_credentials();
    xlog("L_ERR", "admitted $fU with $hdr(X-Clinic)\\n");
    record_route();
    $ru = "{agent}";
    t_relay();
}}
"""


@contextlib.asynccontextmanager
async def kamailio(folder, agent):
    """A proxy that challenges each call, stays in its route and sends it to `agent`. Gives its host and port."""
    port = free_port()
    modules = "\n".join(f'loadmodule "{name}.so"' for name in ["tm", "sl", "rr", "pv", "xlog", "siputils", "auth"])
    (folder / "kamailio.cfg").write_text(_KAMAILIO.format(port=port, modules=modules, agent=agent))
    async with running(
        folder, port, "kamailio", "-DD", "-E", "-f", folder / "kamailio.cfg", "-Y", folder, "-w", folder
    ):
        yield f"127.0.0.1:{port}"


def sipp_reply(status, *, to_invite=False, audio=False, contact="sip:agent@[local_ip]:[local_port]"):
    """A step of a scenario, in answer to the last request, or to the INVITE that a CANCEL has ended."""
    sdp = (
        "Content-Type: application/sdp\nContent-Length: [len]\n\nv=0\no=- 1 1 IN IP4 [local_ip]\ns=-\n"
        "c=IN IP4 [media_ip]\nt=0 0\nm=audio [media_port] RTP/AVP 0\na=rtpmap:0 PCMU/8000"
    )
    return (
        f"<send><![CDATA[\nSIP/2.0 {status}\n[last_Via:]\n[last_From:]\n[last_To:];tag=agent\n[last_Call-ID:]\n"
        f"{'CSeq: [$cseq] INVITE' if to_invite else '[last_CSeq:]'}\nContact: <{contact}>\n"
        f"{sdp if audio else 'Content-Length: 0'}\n\n]]></send>"
    )


SIPP_INVITE = """<recv request="INVITE" rrs="true"><action>
<ereg regexp="[0-9]+" search_in="hdr" header="CSeq:" assign_to="cseq"/>
<ereg regexp=".*" search_in="hdr" header="From:" assign_to="caller"/>
<ereg regexp=".*" search_in="hdr" header="To:" assign_to="called"/>
</action></recv><Reference variables="cseq,caller,called"/>"""
SIPP_BYE = """<send><![CDATA[
BYE [next_url] SIP/2.0
Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
From:[$called];tag=agent
To:[$caller]
Call-ID: [call_id]
CSeq: 1 BYE
Max-Forwards: 70
Content-Length: 0

]]></send><recv response="200"/>"""


@contextlib.asynccontextmanager
async def sipp(folder, *steps, port=None):
    """Plays one call from its INVITE on, and gives its address. The scenario must run to its end."""
    port = port or free_port()
    scenario = "\n".join(['<?xml version="1.0"?>\n<scenario name="agent">', SIPP_INVITE, *steps, "</scenario>"])
    (folder / "scenario.xml").write_text(scenario)
    where = ["-i", "127.0.0.1", "-mi", "127.0.0.1", "-ci", "127.0.0.1", "-bind_local", "-p", port]
    async with running(folder, port, "sipp", "-sf", "scenario.xml", "-m", 1, "-nostdin", *where) as process:
        yield f"sip:agent@127.0.0.1:{port}"
        await until(lambda: process.poll() is not None)
        assert process.returncode == 0
