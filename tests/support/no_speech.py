"""Runs with no speech model. As a script, it is the command line without them."""

import asyncio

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

    async def close(self):
        pass


if __name__ == "__main__":
    from offhook.caller import health
    from offhook.cli import main
    from offhook.runner import run

    run.Speech = NoSpeech
    health._MOST_LATE_S = 600  # a busy machine must not end the call before the test does
    main()
