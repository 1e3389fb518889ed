"""Runs with no speech model. As a script, it is the command line without them."""

import asyncio
import contextlib

from offhook.caller import health
from offhook.cli import main
from offhook.runner import doctor, kit
from support.virtual import ToneMouth


class DeafEars:
    settings = {}

    def __init__(self):
        self.finished = asyncio.Event()

    def hear(self, frame):
        pass

    def finish(self):
        self.finished.set()

    async def events(self):
        await self.finished.wait()
        for event in ():
            yield event


class NoSpeech:
    def __init__(self, *arguments):
        pass

    def ears(self, *arguments):
        return DeafEars()

    def mouth(self, *arguments):
        return ToneMouth()

    def ready(self):
        return contextlib.nullcontext()


def do_without_speech(patch):
    patch(kit, "Speech", NoSpeech)
    patch(doctor, "Speech", NoSpeech)
    # Nobody listens to these calls, so a busy machine need not void them.
    patch(health.Health, "frame", lambda *arguments: None)


if __name__ == "__main__":
    do_without_speech(setattr)
    main()
