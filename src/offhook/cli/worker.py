"""`offhook worker`."""

from typing import Annotated

import typer


def worker(
    temporal: Annotated[str, typer.Option(metavar="HOST:PORT", help="The Temporal server.")] = "localhost:7233",
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="The most calls at once on this machine.")] = 4,
) -> None:
    """Place calls for runs on other machines, with this machine's keys.

    Example: offhook worker --temporal temporal.internal:7233 --jobs 8
    """
    import asyncio

    from offhook.cli.stopping import on_stop_signal
    from offhook.envfile import load_env_file
    from offhook.record.folder import one_line
    from offhook.runner.temporal.worker import work

    load_env_file()

    async def work_until_interrupted() -> None:
        stop = asyncio.Event()
        with on_stop_signal(stop.set):
            await work(temporal, jobs, lambda message: print(one_line(message)), stop)

    asyncio.run(work_until_interrupted())
