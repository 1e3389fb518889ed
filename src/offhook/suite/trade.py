"""A trade is a folder: its personas, its example sentences, its checks, and the words that give it away."""

import functools
from dataclasses import dataclass
from pathlib import Path

from offhook.located import Written, build, read_mapping
from offhook.reading.reader import Reader, reader
from offhook.suite.persona import SUITE_FORMAT, Format

BUNDLED_TRADES = Path(__file__).parent.parent / "trades"
DEFAULT_TRADE = "clinic"  # whose personas call when nothing names any


class TradeSettings(Written):
    """A trade's `trade.yaml`."""

    format: Format = SUITE_FORMAT
    signs: str = ""  # words, with spaces between, that calls of other trades seldom have
    casts: dict[str, list[str]] = {}  # a name for several personas; the first cast calls when a suite names nobody


@dataclass(frozen=True)
class Trade:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @functools.cached_property
    def settings(self) -> TradeSettings:
        file = self.folder / "trade.yaml"
        return build(TradeSettings, read_mapping(file)) if file.is_file() else TradeSettings()

    @property
    def personas(self) -> dict[str, Path]:
        """Each file, by the name that a suite calls it by."""
        files = sorted((self.folder / "personas").glob("[!.]*"))
        return {file.stem: file for file in files if file.suffix.lower() in (".yaml", ".yml")}

    @property
    def default_cast(self) -> list[str]:
        return next(iter(self.settings.casts.values()), list(self.personas))

    @property
    def reader(self) -> Reader:
        examples = self.folder / "examples"
        return reader(examples if examples.is_dir() else None)


@functools.cache
def bundled_trades() -> dict[str, Trade]:
    return {file.parent.name: Trade(file.parent) for file in sorted(BUNDLED_TRADES.glob("*/trade.yaml"))}
