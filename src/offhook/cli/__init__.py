"""The command line. Each command imports what it needs when it runs, so that starting is quick."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

import offhook
from offhook.cli import (
    calibrate,
    check,
    clinic,
    compare,
    demo,
    doctor,
    export,
    hunt,
    init,
    load,
    run,
    serve,
    show,
    view,
    worker,
)
from offhook.cli.streams import guard_streams, lost_output
from offhook.errors import OffhookError

app = typer.Typer(
    help="Test an AI phone agent by calling it.",
    epilog="Start with: offhook demo",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    demo.demo,
    init.init,
    run.run,
    hunt.hunt,
    load.load,
    check.check,
    show.show,
    view.view,
    compare.compare,
    clinic.clinic,
    doctor.doctor,
    serve.serve,
    worker.worker,
):
    app.command()(command)
app.command()(calibrate.calibrate)
app.command()(export.export)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"offhook {offhook.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    # NumPy's own threads spin between our small multiplications, and take the processor from the calls.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Starting makes many objects and frees few, so looking for cycles then, or on the way out, is time lost.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    guard_streams()
    status = _status_of_command()
    if why := lost_output():
        print(f"offhook: Cannot write to standard output: {why}.", file=sys.stderr)
        status = status or OffhookError.exit_status
    if (usercode := sys.modules.get("offhook.usercode")) and usercode.was_any_abandoned():
        sys.stderr.flush()
        os._exit(status)  # Python would wait for the threads of an agent that hangs
    sys.exit(status)


def _status_of_command() -> int:
    try:
        app(prog_name="offhook")
    except SystemExit as ending:
        return ending.code if isinstance(ending.code, int) else OffhookError.exit_status if ending.code else 0
    except OffhookError as error:
        print(f"offhook: {error}", file=sys.stderr)
        return error.exit_status
    except Exception:  # noqa: BLE001 - shown in full, but Python's own status 1 would blame the agent
        import traceback

        traceback.print_exc()
        print("offhook: this is a bug in offhook, not a finding against the agent.", file=sys.stderr)
        return OffhookError.exit_status
    return 0
