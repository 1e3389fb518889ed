"""Example sentences, which are data: YAML files that list sentences, one a line, under the acts that they do."""

from dataclasses import dataclass
from pathlib import Path

from offhook.errors import UsageError
from offhook.located import read_mapping


@dataclass(frozen=True)
class Example:
    text: str
    acts: tuple[str, ...]


def read_examples(file: Path) -> list[Example]:
    """A key joins several acts with " + ". Its sentences are a block of lines, or a list."""
    examples, written = [], read_mapping(file)
    for key, block in written.items():
        lines = block.splitlines() if isinstance(block, str) else block
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise UsageError(f"{written.places[key]}: expected sentences under {key!r}, one a line.")
        acts = tuple(act.strip() for act in key.split("+"))
        examples += [Example(line.strip(), acts) for line in lines if line.strip()]
    return examples


def with_families(acts: tuple[str, ...]) -> set[str]:
    """`asks.detail.name` is also `asks.detail` and `asks`."""
    return {act.rsplit(".", cuts)[0] for act in acts for cuts in range(act.count(".") + 1)}
