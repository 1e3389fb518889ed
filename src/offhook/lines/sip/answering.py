"""SIP calls that the agent places."""

import contextlib
import dataclasses
import secrets
from typing import Any

import baresip

from offhook.errors import Unreachable
from offhook.lines.sip.line import SipLine
from offhook.lines.sip.media import Media
from offhook.lines.sip.stack import Stack
from offhook.lines.summons import Summons
from offhook.record.events import TriggerFailed


class AnsweringSipLine(SipLine):
    """Each has a user part that cannot be guessed and works once, which is all that tells its call from another."""

    def __init__(self, stack: Stack, summons: Summons) -> None:
        super().__init__(stack.phone, stack.destination)
        assert stack.listens_at
        self._stack, self._summons, self._listens_at = stack, summons, stack.listens_at
        self._is_waiting = False

    @property
    def settings(self) -> dict[str, Any]:
        return {**super().settings, "answered_on": str(self._listens_at)}

    async def open(self) -> None:
        ours = dataclasses.replace(self._listens_at, user=secrets.token_hex(12))
        await self._stack.add_phone(ours.user, self._take)
        self._is_waiting = True
        try:
            await self._summons.wait(str(ours), self._what_to_check)
        finally:
            self._is_waiting = False
        assert self._call and self._media
        try:
            with contextlib.suppress(baresip.StaleHandleError):  # it has hung up, which the wait reports
                await self._call.answer()
        except baresip.BaresipError as error:
            raise self._unreachable(str(error)) from error
        await self._wait_for_answer(self._media)

    async def close(self) -> None:
        await super().close()
        if failure := await self._summons.close():
            self._note(TriggerFailed(reason=failure))

    def _take(self, call: baresip.Call) -> bool:
        if not self._is_waiting or self._call:
            return False
        self._call, self._media = call, Media(call.audio)
        call.on(self._on_event)
        call.on_rtcp(self._on_report)
        self._summons.arrived.set()
        return True

    def _what_to_check(self) -> str:
        return (
            "Check that the agent dials the address that the trigger gives it, user part and all, that it offers "
            f"G.711 over plain RTP, and that it can reach {self._listens_at.server} over {self._destination.transport}."
        )

    def _unreachable(self, why: str) -> Unreachable:
        return Unreachable(f"The agent's call came, but could not be answered: {why}.")
