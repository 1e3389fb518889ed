"""The suite's request or command that tells the agent to dial."""

import functools
import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlsplit

import httpx

from offhook.errors import OffhookError, UsageError, describe
from offhook.lines.carrier import headers_of
from offhook.lines.http import http_client
from offhook.lines.summons import NotAsked, Summons
from offhook.located import suggest
from offhook.runner.hooks import Hook, about_call
from offhook.runner.orders import Order
from offhook.suite.line import TriggerSettings
from offhook.suite.loading import from_environment
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

# One pattern for both kinds, so that nothing which was filled in is read again.
_BLANK = re.compile(r"\$\{\w+\}|\{(\w+(?:\.[\w -]+)?)\}")
_MOST_READ_BYTES = 2**14
_SHORTEST_SECRET = 4


def trigger_for(suite: Suite) -> "Trigger | None":
    """None if no persona answers. For the lines on which only a trigger can tell the agent anything."""
    answering = [persona for persona in suite.personas if persona.answers]
    for persona in suite.personas:
        if persona.parameters and not persona.answers:
            raise UsageError(
                f"{persona.where('parameters')}: a call to a tel: or sip: address cannot carry `parameters`. "
                "They reach the agent only through the trigger, for a persona with `answers: true`."
            )
    if not answering:
        return None
    if not suite.line.trigger:
        raise UsageError(
            f"{answering[0].name} answers the phone, so the agent must be told to dial. Give the suite a request or "
            "a command for that, as in `line: {trigger: {url: https://agent.example.com/calls}}`."
        )
    return Trigger(suite.line.trigger, from_environment(suite.line.parameters), answering)


class Trigger:
    """Making one refuses a blank that some persona cannot fill, before any call."""

    def __init__(self, settings: TriggerSettings, parameters: dict[str, str], personas: list[Persona]) -> None:
        self._settings, self._parameters = settings, parameters
        self._personas = {persona.name: persona for persona in personas}
        self._hook, self._headers = Hook("trigger", settings.command), headers_of(settings)
        for name in self._personas if settings.url else ():
            self._request(self._about(Order(name, 1, 0), "+15551230199"))

    def summons(self, order: Order) -> Summons | None:
        """None for a persona who places the call."""
        if order.persona not in self._personas:
            return None
        return Summons(functools.partial(self._ask, order), self._settings.within_s)

    def _about(self, order: Order, to: str) -> dict[str, Any]:
        persona = self._personas[order.persona]
        user = to.removeprefix("sip:").partition("@")[0]
        told = {"to": to, "user": user, "parameters": self._parameters | persona.parameters}
        return about_call(order, persona.facts) | told

    async def _ask(self, order: Order, to: str) -> None:
        about = self._about(order, to)
        try:
            await (self._send(*self._request(about)) if self._settings.url else self._hook.act(about, is_apart=True))
        except Exception as error:  # noqa: BLE001 - it is told, but not chained: a traceback would hold the secrets
            why = self._without_secrets(describe(error))[:300].rstrip(". ")
            raise NotAsked(f"The suite's trigger failed: {why}. It was not repeated, as the agent may dial.") from None

    def _request(self, about: dict[str, Any]) -> tuple[str, Any]:
        settings = self._settings
        url = self._filled(settings.url or "", about, "url", lambda value: quote(value, safe="").replace(".", "%2E"))
        try:
            is_valid = httpx.URL(url).scheme in ("http", "https") and bool(urlsplit(url).hostname)
        except (httpx.InvalidURL, ValueError):
            is_valid = False
        if not is_valid:
            raise UsageError(f"{settings.where('url')}: the trigger's `url` must be an http:// or https:// address.")
        if settings.body is None:
            return url, None if settings.method == "GET" else about
        return url, self._body(settings.body, about)

    def _body(self, written: Any, about: dict[str, Any]) -> Any:
        if isinstance(written, dict):
            return {key: self._body(value, about) for key, value in written.items()}
        if isinstance(written, list):
            return [self._body(value, about) for value in written]
        if written in ("{facts}", "{parameters}"):
            return about[written[1:-1]]
        return self._filled(written, about, "body") if isinstance(written, str) else written

    def _filled(self, text: str, about: dict[str, Any], key: str, escape: Callable[[str], str] = str) -> str:
        values = {name: str(value) for name, value in about.items() if not isinstance(value, dict)}
        values |= {f"{kind}.{name}": value for kind in ("facts", "parameters") for name, value in about[kind].items()}

        def fill(blank: re.Match[str]) -> str:
            if not blank[1]:
                return from_environment({key: blank[0]})[key]
            if blank[1] not in values:
                raise UsageError(
                    f"{self._settings.where(key)}: the persona {about['persona']} has nothing for {blank[0]}."
                    f"{suggest(blank[1], list(values))}"
                )
            return escape(values[blank[1]])

        return _BLANK.sub(fill, text)

    async def _send(self, url: str, body: Any) -> None:
        async with (
            await http_client() as client,
            client.stream(self._settings.method, url, json=body, headers=self._headers) as reply,
        ):
            if not reply.is_success:
                said = await anext(reply.aiter_bytes(_MOST_READ_BYTES), b"")
                raise OffhookError(f"it answered HTTP {reply.status_code}. {said.decode(errors='replace')}")
            async for _ in reply.aiter_raw():  # a server may stop its work when the client leaves
                pass

    def _without_secrets(self, text: str) -> str:
        """An agent's error may repeat what it was sent."""
        named = re.findall(r"\$\{\w+\}", json.dumps(self._settings.model_dump(exclude={"command"})))
        secrets = [*from_environment({name: name for name in named}).values(), *self._parameters.values()]
        secrets += [value.rpartition(" ")[2] for value in self._headers.values()]
        for secret in sorted(secrets, key=len, reverse=True):
            text = text.replace(secret, "[hidden]") if len(secret) >= _SHORTEST_SECRET else text
        return text
