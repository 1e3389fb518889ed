"""Getting ready to dial, in a run's own process or on a worker."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from offhook.runner.hooks import Hook
from offhook.runner.placing import Kit
from offhook.runner.speech import Speech
from offhook.runner.targets import Target
from offhook.suite.models import configured_model, warm_up
from offhook.suite.suite import Suite


def kit_for(
    suite: Suite, target: Target, folder: Path, jobs: int, note: Callable[[str], None]
) -> contextlib.AbstractAsyncContextManager[Kit]:
    """Wrong settings are refused at once. Entering it warms the models and starts whatever the target needs."""
    before, after = Hook("before_call", suite.before_call), Hook("after_call", suite.after_call)
    chat = configured_model(suite.model)

    @contextlib.asynccontextmanager
    async def warm() -> AsyncIterator[Kit]:
        async with contextlib.AsyncExitStack() as stack:
            if chat:
                stack.push_async_callback(chat.close)
            speech = None
            if target.is_spoken:
                note("Loading the speech models. The first run downloads them.")
                speech = await asyncio.to_thread(Speech, suite, jobs)
                await stack.enter_async_context(speech.ready())
            if chat and (trouble := await warm_up(chat)):
                note(f"The language model is not answering: {trouble} Where it fails, stock wordings are used.")
            yield Kit(suite, folder, await stack.enter_async_context(target.lines), speech, chat, before, after)

    return warm()
