"""Getting ready to dial, in a run's own process or on a worker."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from offhook.runner.evidence import Evidence
from offhook.runner.hooks import Hook
from offhook.runner.placing import Kit
from offhook.runner.speech import Speech
from offhook.runner.targets import Target
from offhook.suite.models import configured_model, warm_up
from offhook.suite.suite import Suite
from offhook.trades.recognition import trades_of_personas


def kit_for(
    suite: Suite, target: Target, folder: Path, jobs: int, note: Callable[[str], None]
) -> contextlib.AbstractAsyncContextManager[Kit]:
    """Wrong settings are refused at once. Entering it warms the models and starts whatever the target needs."""
    before, after = Hook("before_call", suite.before_call), Hook("after_call", suite.after_call)
    evidence = Evidence(suite.evidence, suite.where("evidence")) if suite.evidence else None
    chat = configured_model(suite.model)
    readers = {name: trade.reader for name, trade in trades_of_personas(suite).items()}

    @contextlib.asynccontextmanager
    async def warm() -> AsyncIterator[Kit]:
        async with contextlib.AsyncExitStack() as stack:
            if chat:
                stack.push_async_callback(chat.close)
            for reader, language in {(readers[one.name], one.language) for one in suite.personas}:
                # Whatever a persona speaks, the agent may answer in English.
                await asyncio.to_thread(reader.warm)
                await asyncio.to_thread(reader.warm, language)
            speech = None
            if target.is_spoken:
                note("Loading the speech models. The first run downloads them.")
                speech = await asyncio.to_thread(Speech, suite, jobs)
                await stack.enter_async_context(speech.ready())
            if chat and (trouble := await warm_up(chat)):
                note(f"The language model is not answering: {trouble} Where it fails, stock wordings are used.")
            dial = await stack.enter_async_context(target.lines)
            yield Kit(suite, folder, dial, speech, chat, before, after, readers, evidence)

    return warm()
