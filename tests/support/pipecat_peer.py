"""Starting the Pipecat bot, and choosing Pipecat's serializer for a call. Pipecat is imported only when used."""

import contextlib
import subprocess
import sys
from pathlib import Path

CALLER = {
    "facts": {"name": "Monica Alvarez"},
    "goal": "Find out the opening hours.",
    "opening": ["What are your opening hours?"],
}


@contextlib.contextmanager
def pipecat_bot(module="pipecat_bot"):
    """Its host and port."""
    command = [sys.executable, "-m", f"support.{module}"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True) as bot:
        try:
            yield f"127.0.0.1:{int(bot.stdout.readline())}"
        finally:
            bot.kill()


def serializer_for(carrier, call):
    """With `auto_hang_up` off, which would call the carrier's API."""
    from pipecat.serializers.exotel import ExotelFrameSerializer
    from pipecat.serializers.plivo import PlivoFrameSerializer
    from pipecat.serializers.telnyx import TelnyxFrameSerializer
    from pipecat.serializers.twilio import TwilioFrameSerializer

    if carrier == "exotel":
        return ExotelFrameSerializer(call["stream_id"])
    kind = {"twilio": TwilioFrameSerializer, "telnyx": TelnyxFrameSerializer, "plivo": PlivoFrameSerializer}[carrier]
    encodings = [call["outbound_encoding"]] * 2 if carrier == "telnyx" else []
    return kind(call["stream_id"], *encodings, params=kind.InputParams(auto_hang_up=False))
