"""`offhook clinic`."""

import os
import signal
import sys
import threading
import time
from typing import Annotated

import typer

from offhook.cli.options import Faults


def clinic(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8765,
    fault: Faults = None,
    until_input_closes: Annotated[bool, typer.Option("--until-input-closes", hidden=True)] = False,
) -> None:
    """Serve the sample receptionist on a Twilio Media Streams socket, on loopback.

    Example: offhook clinic --fault emergency-guidance:0.5
    """
    import asyncio

    from offhook.clinic.receptionist import Clinic
    from offhook.clinic.server import serve_clinic

    sample = Clinic(fault or [])

    def log(line: str) -> None:
        if not until_input_closes:  # a run reads only the first line, so its pipe would fill
            print(time.strftime("%H:%M:%S"), line)

    async def serve() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()

        def stop_when_input_closes() -> None:
            while os.read(sys.stdin.fileno(), 1024):
                pass
            loop.call_soon_threadsafe(stop.set)

        if until_input_closes:
            # Ctrl-C is for the run that started us, which hangs up first.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            threading.Thread(target=stop_when_input_closes, daemon=True).start()
        await serve_clinic(sample, port, lambda url: print(f"The sample clinic is listening on {url}"), stop, log)

    asyncio.run(serve())
