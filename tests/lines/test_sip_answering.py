"""Answering calls from baresip."""

import asyncio
import re
import socket

import pytest
from support.sip_peers import baresip, free_port, needs, talk, until
from support.socket_agents import pitch, tone
from support.triggers import answering_suite, dialler, owner

from offhook.errors import Unreachable, UsageError
from offhook.runner.orders import Order
from offhook.runner.targets import find_target

pytestmark = needs("baresip")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


async def nothing(told):
    pass


async def refusal_of(peer, address):
    before = len(peer.of("CALL_CLOSED"))
    await peer.dial(address)
    return (await until(lambda: peer.of("CALL_CLOSED")[before:]))[0]["param"][:3]


@pytest.mark.parametrize("transport", ["", ";transport=tcp"])
async def test_two_calls_at_once_get_their_own_personas_in_whatever_order_they_come(transport):
    async with baresip(tone(30, 400)) as first, baresip(tone(30, 600)) as second, dialler(nothing) as (url, told):
        suite = answering_suite({"url": url}, owner("asha"), owner("binu"))
        async with find_target(first.address + transport, suite, []).lines as dial:
            asha, binu = dial(Order("asha", 1, 1)), dial(Order("binu", 1, 1))
            opening = [asyncio.create_task(line.open()) for line in (asha, binu)]
            await until(lambda: len(told) == 2)
            addresses = {each["body"]["persona"]: each["body"]["to"] for each in told}
            await second.dial(addresses["binu"])
            await opening[1]
            assert not opening[0].done()
            await first.dial(addresses["asha"])
            await opening[0]
            heard = await asyncio.gather(talk(asha, tone(1, 800)), talk(binu, tone(1, 1000)))
            await asyncio.gather(asha.close(), binu.close())
        assert await first.sees_the_hang_up() and await second.sees_the_hang_up()
        pitches = [*map(pitch, heard), pitch(first.heard()), pitch(second.heard())]
    assert pitches == pytest.approx([400, 600, 800, 1000], abs=5)
    assert addresses["asha"].endswith(transport) and addresses["asha"][4:20] not in str(asha.settings)


async def test_a_stranger_is_refused_and_an_address_works_once():
    port = free_port()
    async with baresip() as agent, baresip() as stranger, dialler(nothing) as (url, told):
        suite = answering_suite({"url": url}, line={"sip": {"listen_port": port}})
        async with find_target(agent.address, suite, []).lines as dial:
            opening = asyncio.create_task((line := dial(Order("asha", 1, 1))).open())
            address = (await until(lambda: told))[0]["body"]["to"]
            assert re.fullmatch(rf"sip:{told[0]['body']['user']}@127.0.0.1:{port}", address)
            for user in ("asha@", "offhook@", f"{address[4:20]}@"):
                assert await refusal_of(stranger, f"sip:{user}127.0.0.1:{port}") in ("404", "486")
            assert not opening.done()
            await agent.dial(address)
            await opening
            assert await refusal_of(stranger, address) == "486"
            await line.close()
        assert not stranger.of("CALL_ESTABLISHED")


async def test_a_call_that_never_comes_is_unreachable_and_is_refused_if_it_comes_late():
    async with baresip() as agent, dialler(nothing) as (url, told):
        suite = answering_suite({"url": url, "within_s": 1})
        async with find_target(agent.address, suite, []).lines as dial:
            with pytest.raises(Unreachable, match=r"did not call within 1 s.*can reach 127\.0\.0\.1:\d+ over udp"):
                await (line := dial(Order("asha", 1, 1))).open()
            (request,) = await until(lambda: told)
            await line.close()
            assert await refusal_of(agent, request["body"]["to"]) == "486"


async def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        suite = answering_suite({"command": "true"}, line={"sip": {"listen_port": taken.getsockname()[1]}})
        with pytest.raises(UsageError, match="Cannot listen on ports"):
            async with find_target("sip:agent@127.0.0.1:1", suite, []).lines:
                pass
