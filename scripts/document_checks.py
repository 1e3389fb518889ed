"""Write the reference in docs/checks.md from the checks' docstrings and options.

uv run scripts/document_checks.py
"""

import inspect
from pathlib import Path

from offhook.checks.registry import CHECKS, Check
from offhook.record.finding import SEVERITIES
from offhook.suite.trade import bundled_trades
from offhook.trades.catalogue import built_in_checks, checks_in

PAGE = Path(__file__).parent.parent / "docs" / "checks.md"
MARK = "<!-- From here on, scripts/document_checks.py writes this page. -->\n"


def current_page() -> str:
    checks = sorted(built_in_checks().values(), key=lambda check: (SEVERITIES.index(check.severity), check.id))
    introduction = PAGE.read_text(encoding="utf-8").partition(MARK)[0]
    return introduction + MARK + "".join(map(_section, checks))


def _section(check: Check) -> str:
    options = ", ".join(f"`{name}` (default `{_as_written(p.default)}`)" for name, p in check.options.items())
    facts = f"Severity {check.severity}. Needs {check.needs}." + (f" Options: {options}." if options else "")
    if check.id not in CHECKS:
        trades = [name for name, trade in bundled_trades().items() if check.id in checks_in(trade)]
        facts += f" Only in the [trade](trades.md) {' or '.join(trades)}, unless the suite names it."
    return f"\n### {check.id}\n\n{inspect.getdoc(check.function)}\n\n{facts}\n"


def _as_written(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_written, value))}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8", newline="\n")
