"""How a suite's calls reach the agent."""

from typing import Literal

from pydantic import Field

from offhook.suite.located import Written
from offhook.suite.persona import Text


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
    model: Text | None = None  # this and `prompt` are for a chat endpoint
    prompt: str | None = None
