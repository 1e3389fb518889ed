"""Install offhook into clean environments, from its wheel and from a git URL, and run one command in each.

    uv run python benchmarks/clean_install.py run --to clinic:text

It needs uv. The git URL gives the last commit, and the wheel gives the working tree.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
UV = os.environ.get("UV", "uv")


def timed(*command: object, folder: Path, quiet: bool = False, must_work: bool = True) -> tuple[float, int]:
    outside = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")}
    began, output = time.perf_counter(), subprocess.DEVNULL if quiet else None
    done = subprocess.run(list(map(str, command)), cwd=folder, env=outside, stdout=output, check=must_work)
    return time.perf_counter() - began, done.returncode


def try_out(source: str, folder: Path, python: str, arguments: list[str]) -> tuple[str, int]:
    folder.mkdir()
    offhook = folder / "env" / ("Scripts" if os.name == "nt" else "bin") / "offhook"
    timed(UV, "venv", "--quiet", "--python", python, "env", folder=folder)
    install_s, _ = timed(UV, "pip", "install", "--quiet", "--python", "env", source, folder=folder)
    command_s, status = timed(offhook, *arguments, folder=folder, must_work=False)
    help_s = statistics.median(timed(offhook, "--help", folder=folder, quiet=True)[0] for _ in range(7))
    return f"installed in {install_s:.0f} s; exit {status} in {command_s:.1f} s; --help in {help_s:.2f} s", status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--python", default=sys.executable, help="the interpreter, or a version that uv can find")
    parser.add_argument("--only", choices=["wheel", "git"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="offhook's arguments [default: demo]")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # The wheel is built from the source archive, so this tries both.
        timed(UV, "build", "--quiet", "--out-dir", scratch, CHECKOUT, folder=scratch)
        commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=CHECKOUT, text=True).strip()
        sources = {"wheel": str(next(scratch.glob("*.whl"))), "git": f"offhook @ git+{CHECKOUT.as_uri()}@{commit}"}
        results = {
            way: try_out(source, scratch / way, options.python, options.arguments or ["demo"])
            for way, source in sources.items()
            if options.only in (None, way)
        }
    for way, (summary, _) in results.items():
        print(f"{way}: {summary}")
    return max(abs(status) for _, status in results.values())


if __name__ == "__main__":
    sys.exit(main())
