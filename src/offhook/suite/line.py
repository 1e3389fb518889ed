"""How a suite's calls reach the agent."""

import json
import re
from typing import Any, Literal, Self

from pydantic import Field, IPvAnyAddress, field_validator, model_validator

from offhook.located import Written
from offhook.suite.persona import Text


class SipSettings(Written):
    username: Text | None = None
    password: Text | None = None
    proxy: Text | None = None
    ca_file: Text | None = None
    local_address: IPvAnyAddress | None = None
    ring_s: float = Field(30, gt=0, le=120)
    listen_port: int | None = Field(None, ge=1, le=65534)  # for the agent's calls; the stack takes the next one too


class TriggerSettings(Written):
    """What tells the agent to dial: a request or a command."""

    url: Text | None = None
    method: Literal["POST", "PUT", "PATCH", "GET"] = "POST"
    headers: dict[str, str] = {}
    body: dict[str, Any] | list[Any] | None = None
    command: Text | None = None
    within_s: float = Field(60, gt=0, le=600)

    @field_validator("body", mode="before")
    @classmethod
    def _json_text(cls, body: Any) -> Any:
        """Every value in a suite is text, so a body with numbers or booleans is written as JSON."""
        try:
            return json.loads(body) if isinstance(body, str) else body
        except (ValueError, RecursionError) as error:
            raise ValueError(f"expected keys and values, or JSON with each blank inside quotes ({error})") from error

    @field_validator("body")
    @classmethod
    def _blanks_are_quoted(cls, body: Any) -> Any:
        # YAML reads a bare {to} as a mapping.
        if bare := re.search(r'\{"(to|user|id|persona|seed|(?:facts|parameters)(?:\.[^"]+)?)": ""\}', json.dumps(body)):
            raise ValueError(f'put quotes around the blank, as in "{{{bare[1]}}}"')
        return body

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.url) == bool(self.command):
            raise ValueError("give either a `url` or a `command`")
        if self.command and self.model_fields_set & {"method", "headers", "body"}:
            raise ValueError("`method`, `headers` and `body` go with a `url`, not a `command`")
        return self


class LineSettings(Written):
    """`${NAME}` in a parameter, a header or a credential is read from the environment when the run starts."""

    dialect: Literal["twilio", "telnyx", "plivo", "exotel", "pipecat"] = "twilio"
    codec: Literal["pcmu", "pcma"] | None = None
    sample_rate: int | None = Field(None, ge=8000, le=48000, multiple_of=50)  # whole samples to a frame
    parameters: dict[str, str] = {}
    headers: dict[str, str] = {}
    auth_token: Text | None = None  # signs the webhook and the handshake, as Twilio does
    from_number: Text | None = None
    to_number: Text | None = None
    stun: str | None = Field(None, pattern=r"^stun:[\w.-]+(:[0-9]{1,5})?$")  # for WebRTC
    sip: SipSettings = SipSettings()
    trigger: TriggerSettings | None = None  # on tel: and sip:, for the personas who answer
    model: Text | None = None  # this and `prompt` are for a chat endpoint
    prompt: str | None = None
    tools: Text | None = None  # a JSON file of the tools that a chat endpoint is offered
    tool_results: dict[str, Any] | Text | None = None  # what each returns, or the function that runs them
