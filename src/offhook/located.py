"""YAML that remembers where each value stood, and models that report mistakes there.

Every scalar is read as text and the model decides its type, so `012`, `no` and `10:30` stay as they were typed.
"""

import difflib
from collections.abc import Container
from pathlib import Path
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, PrivateAttr, ValidationError, model_validator
from pydantic_core import ErrorDetails

from offhook.errors import UsageError
from offhook.textfiles import read_text

MOST_BYTES = 2**20
MOST_DEPTH = 30
MOST_VALUES = 100_000  # counted with aliases expanded, which is how a tiny file can fill the memory
_ADVICE = {  # by the character at which reading stopped
    "\t": "it has a tab. Use spaces",
    "`": "it has a backtick. Take out a ``` line, or put the value in quotes",
}


class Mapping(dict[str, Any]):
    """A YAML mapping. `where` is its own "file:line", and `places` has each key's."""

    where: str
    places: dict[str, str]

    def overridden_by(self, other: "Mapping") -> "Mapping":
        merged = Mapping({**self, **other})
        for key in self.keys() & other.keys():
            if isinstance(self[key], Mapping) and isinstance(other[key], Mapping):
                merged[key] = self[key].overridden_by(other[key])
        merged.where, merged.places = other.where, {**self.places, **other.places}
        return merged

    def lower_keys(self, ours: Container[str] | None = None) -> None:
        """Keys of ours may be typed in any letter case. The user's own, such as a header's name, stay as they are."""
        for key in list(self):
            if (lower := key.lower()) not in self and (ours is None or lower in ours):
                self[lower], self.places[lower] = self.pop(key), self.places[key]


class Items(list[Any]):
    places: dict[int, str]


class Written(BaseModel):
    """Something that a user wrote in a file."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, allow_inf_nan=False, defer_build=True)
    _where: str = PrivateAttr("")
    _places: dict[str, str] = PrivateAttr(default_factory=dict)

    def where(self, key: str = "") -> str:
        """ "file:line" of one key, or of the whole."""
        return self._places.get(key, self._where)

    @model_validator(mode="wrap")
    @classmethod
    def _remember_place(cls, data: Any, build: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, Mapping):
            return build(data)
        keys = [field.alias or name for name, field in cls.model_fields.items()]
        data.lower_keys(keys)
        for key in data:
            if key not in keys and cls.model_config.get("extra") == "forbid":
                raise UsageError(f"{data.places[key]}: unknown key {key!r}.{suggest(key, keys)}")
        built = build(data)
        built._where, built._places = data.where, data.places
        return built


QUICK_YAML = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # for our own files: its errors say less
Model = TypeVar("Model", bound=Written)


def suggest(word: str, known: list[str]) -> str:
    close = difflib.get_close_matches(word.lower(), known, n=1)
    return f" Did you mean {close[0]!r}?" if close else f" Choose from: {', '.join(known)}."


def read_mapping(path: Path) -> Mapping:
    text = read_text(path, MOST_BYTES).replace("\u00a0", " ")
    try:
        is_bundled = path.is_relative_to(Path(__file__).parent)
        if not is_bundled:
            _refuse_deep_nesting(text, path)
        root = yaml.compose(text, QUICK_YAML if is_bundled else yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if mark and (advice := _ADVICE.get(text[mark.index : mark.index + 1])):
            raise UsageError(f"{path}:{mark.line + 1}: not valid YAML: {advice}.") from error
        began = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise UsageError(f"{path}:{mark.line + 1 if mark else 1}: not valid YAML: {error.problem}{began}.") from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise UsageError(f"{path}:{line}: holds a control character, which YAML forbids.") from error
    data = _Builder(path).value(root, 0) if root else None
    if not isinstance(data, Mapping):
        raise UsageError(f"{path}:1: expected keys and values, such as `name: checkup`.")
    data.lower_keys()
    return data


def build(model: type[Model], data: Mapping) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise UsageError(_explain(error.errors()[0], data)) from error


def _explain(error: ErrorDetails, data: Mapping) -> str:
    where, inside = data.where, data
    path = []
    for step in error["loc"]:
        if step in getattr(inside, "places", {}):
            where, inside = inside.places[step], inside[step]  # type: ignore[index]
            path.append(str(step) if isinstance(step, str) else f"item {step + 1}")
    label = f"{', '.join(path)}: " if path else ""
    if error["type"] == "missing":
        return f"{where}: {label}`{error['loc'][-1]}` is missing."
    plainer = {
        "string_type": "expected text (put it in quotes if it holds a colon or brackets)",
        "model_type": "expected keys and values",
        "dict_type": "expected keys and values",
        "list_type": "expected a list, with `- ` before each item",
        "string_too_short": "must not be empty",
    }
    problem = plainer.get(error["type"], error["msg"].removeprefix("Value error, ").replace("Input should", "should"))
    return f"{where}: {label}{problem.replace(' after validation', '').removeprefix('List ').rstrip('.')}."


def _refuse_deep_nesting(text: str, path: Path) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH:
            assert event.start_mark
            raise UsageError(f"{path}:{event.start_mark.line + 1}: nested more than {MOST_DEPTH} deep.")


class _Builder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._values = 0

    def value(self, node: yaml.Node, depth: int) -> Any:
        self._values += 1
        if self._values > MOST_VALUES or depth > MOST_DEPTH:
            raise UsageError(f"{self._where(node)}: its aliases expand past {MOST_VALUES:,} values, or without end.")
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth)
        if isinstance(node, yaml.SequenceNode):
            items = Items(self.value(item, depth + 1) for item in node.value)
            items.places = {index: self._where(item) for index, item in enumerate(node.value)}
            return items
        return node.value

    def _mapping(self, node: yaml.MappingNode, depth: int) -> Mapping:
        mapping = Mapping()
        mapping.where, mapping.places = self._where(node), {}
        for key_node, value_node in node.value:
            key, where = key_node.value, self._where(key_node)
            if not isinstance(key, str):
                raise UsageError(f"{where}: a key must be plain text. Put a value that starts with {{ in quotes.")
            if key in mapping:
                raise UsageError(f"{where}: {key!r} is given twice.")
            mapping[key], mapping.places[key] = self.value(value_node, depth + 1), where
        inherited = mapping.pop("<<") if isinstance(mapping.get("<<"), Mapping) else None
        return inherited.overridden_by(mapping) if inherited else mapping

    def _where(self, node: yaml.Node) -> str:
        return f"{self._path}:{node.start_mark.line + 1}"
