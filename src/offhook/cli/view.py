"""`offhook view`."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer

from offhook.errors import UsageError


def view(
    path: Annotated[Path, typer.Argument(help="A run folder, or a folder of runs.")] = Path("offhook-runs"),
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8780,
    single_file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Serve nothing: write the newest run, with its audio, as one HTML file."),
    ] = None,
) -> None:
    """Browse past runs on loopback, and mark their findings right or wrong.

    Example: offhook view offhook-runs --single-file for-the-clinic.html
    """
    from offhook.record.folder import write_atomically
    from offhook.reports.page.html import as_html, with_audio_inside
    from offhook.viewer.runs import find_runs, glance_at, marked_content

    root = path.parent if path.is_file() and path.stem == "report" else path
    runs = list(find_runs(root).values())
    if not runs:
        raise UsageError(f"{path}: holds no run. Name a folder that `offhook run` or `offhook check --out` wrote.")
    if single_file:
        if single_file.suffix.lower() not in (".html", ".htm"):
            raise UsageError(f"{single_file}: --single-file needs a name that ends in .html.")
        if single_file.name == "report.html" and single_file.with_name("report.json").exists():
            raise UsageError(f"{single_file} is a run's own page. Give the single file another name.")
        run = root if root in runs else runs[0]
        write_atomically(single_file, as_html(with_audio_inside(marked_content(run, root), run)))
        size, made_at = single_file.stat().st_size / 1e6, glance_at(run).made_at
        print(f"Wrote {single_file} ({size:.1f} MB), with every call of {run}, the run of {made_at:%Y-%m-%d %H:%M}.")
        return

    from offhook.viewer.app import serve

    with contextlib.suppress(KeyboardInterrupt):
        serve(root, port, lambda url: print(f"The runs in {root} are at {url} until you press Ctrl-C."))
