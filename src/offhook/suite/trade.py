"""A trade is a folder: its personas, its example sentences, its checks, and the words that give it away."""

import functools
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from offhook.errors import UsageError
from offhook.language.tables import LANGUAGES
from offhook.language.words import bare_words, words
from offhook.located import MOST_BYTES, Written, build, read_mapping, suggest
from offhook.reading.examples import read_examples
from offhook.reading.reader import Reader, reader
from offhook.suite.persona import SUITE_FORMAT, Format, Text
from offhook.textfiles import read_text

BUNDLED_TRADES = Path(__file__).parent.parent / "trades"
DEFAULT_TRADE = "clinic"  # whose personas call when nothing names any
GENERAL = "general"  # no trade in particular


class HuntSettings(Written):
    """What a hunt's callers may spring on an agent, beside the moves that follow from their facts."""

    lines: dict[str, list[Text]] = {}  # by a name for the kind of line
    answering: dict[str, list[Text]] = {}  # the same, for people who have picked up
    errands: list[Text] = []  # goals to switch to


class TradeSettings(Written):
    """A trade's `trade.yaml`."""

    format: Format = SUITE_FORMAT
    signs: str = ""  # words, with spaces between, that calls of other trades seldom have
    recognised_by: list[str] = []  # its checks whose findings give it away in a short call with no sign
    casts: dict[str, list[str]] = {}  # a name for several personas; the first cast calls when a suite names nobody
    hunt: HuntSettings = HuntSettings()


@functools.cache
def _signs(listed: str, ascii_only: bool) -> frozenset[str]:
    return frozenset(bare_words(listed)).union(() if ascii_only else words(listed))


@dataclass(frozen=True)
class Trade:
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def is_bundled(self) -> bool:
        return self.folder.parent == BUNDLED_TRADES

    @property
    def reference(self) -> str:
        """What finds it again, from any working folder."""
        return self.name if self.is_bundled else str(self.folder)

    def signs_in(self, said: Collection[str]) -> frozenset[str]:
        """Those in another script are spelled only when one is met, since that loads the language's whole lexicon."""
        return _signs(self.settings.signs, all(map(str.isascii, said))).intersection(said)

    @functools.cached_property
    def settings(self) -> TradeSettings:
        file = self.folder / "trade.yaml"
        return build(TradeSettings, read_mapping(file)) if read_text(file, MOST_BYTES).strip() else TradeSettings()

    @property
    def personas(self) -> dict[str, Path]:
        """Each file, by the name that a suite calls it by."""
        files = sorted((self.folder / "personas").glob("[!.]*"))
        return {file.stem: file for file in files if file.suffix.lower() in (".yaml", ".yml")}

    @property
    def default_cast(self) -> list[str]:
        return next(iter(self.settings.casts.values()), list(self.personas))

    @functools.cached_property
    def reader(self) -> Reader:
        examples = self.folder / "examples"
        return reader(examples if examples.is_dir() else None)


@functools.cache
def bundled_trades() -> dict[str, Trade]:
    return {file.parent.name: Trade(file.parent) for file in sorted(BUNDLED_TRADES.glob("*/trade.yaml"))}


def find_trade(name: str, beside: Path, where: str) -> Trade:
    """A bundled trade, or else a user's folder. `where` says where it was named."""
    if bundled := bundled_trades().get(name.lower()):
        return bundled
    folder = beside / Path(name).expanduser()
    if not folder.is_dir():
        hint = suggest(name, list(bundled_trades()))
        raise UsageError(f"{where}: there is no bundled trade {name!r}, and no folder {folder}.{hint}")
    if not (folder / "trade.yaml").is_file():
        raise UsageError(f"{where}: {folder} holds no trade.yaml. Add one with the line `format: 1`.")
    return _users_trade(folder.resolve())


@functools.cache
def _users_trade(folder: Path) -> Trade:
    """Its mistakes are refused here, and not in the middle of a call."""
    trade = Trade(folder)
    for name, cast in trade.settings.casts.items():
        if not cast or not trade.personas.keys() >= set(cast):
            lack = next((f"personas/{one}.yaml" for one in cast if one not in trade.personas), "persona in it")
            raise UsageError(f"{trade.settings.where('casts')}: {name}: there is no {lack}.")
    languages = sorted(one.name for one in LANGUAGES.iterdir() if one.is_dir())
    places = [folder / "examples" / language / speaker for language in languages for speaker in ("agent", "caller")]
    for file in sorted((folder / "examples").rglob("*.y*ml")):
        if file.parent in places and file.suffix == ".yaml":
            read_examples(file)
        elif file != folder / "examples" / "acts.yaml":
            raise UsageError(
                f"{file}: examples go in examples/LANGUAGE/agent/NAME.yaml or examples/LANGUAGE/caller/NAME.yaml, "
                f"where LANGUAGE is {' or '.join(languages)}."
            )
    return trade
