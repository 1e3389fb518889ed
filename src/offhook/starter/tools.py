"""An agent's tools: from an OpenAI-style tools file, or from signatures in its prompt."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from offhook.errors import UsageError
from offhook.located import MOST_BYTES
from offhook.textfiles import read_text

Schema = dict[str, Any]

_MOST_TOOLS = 128
_DEEPEST = 4
_LISTS = {"tools", "functions", "declarations"}
_SHAPE = '[{"type": "function", "function": {"name": …, "parameters": …}}]'
_SIGNATURE = re.compile(r"\b([a-z]+(?:_[a-z]+|[A-Z][a-z]+)+)\(((?:\w+, *)*\w*)\)")


@dataclass(frozen=True)
class Tool:
    name: str
    description: str = ""
    arguments: dict[str, Schema] = field(default_factory=dict)  # plain values, also those inside objects and lists
    numbers: tuple[str, ...] = ()  # the arguments at the top that may be numbers


def words_of(name: str) -> list[str]:
    """Of `party_size`, `partySize` or "party size"."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name).lower())


def as_spoken(errand: str) -> str:
    """A model that has just read `book_table(size)` names errands in that style, and a caller would say it aloud."""
    name = errand.partition("(")[0]
    return errand if " " in name else " ".join(words_of(name))


def tools_named_in(prompt: str) -> list[Tool]:
    found = {name: re.findall(r"\w+", arguments) for name, arguments in _SIGNATURE.findall(prompt)}
    return [Tool(name, "", {key: {} for key in keys}, tuple(keys)) for name, keys in found.items()]


def read_tools(path: Path) -> list[Tool]:
    try:
        data = json.loads(read_text(path, MOST_BYTES))
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}: not valid JSON: {error.msg}.") from error
    except (RecursionError, ValueError) as error:
        raise UsageError(f"{path}: nested too deeply, or holds a number that is too long.") from error
    is_one_tool = isinstance(data, dict) and {"function", "parameters"} & data.keys()
    data = [data] if is_one_tool else _listed_in(data) if isinstance(data, dict) else data
    if not isinstance(data, list) or not all(isinstance(entry, dict) for entry in data):
        raise UsageError(f"{path}: expected a list of tools, such as {_SHAPE}.")
    data = [one for entry in data for one in _listed_in(entry, _DEEPEST) or [entry] if isinstance(one, dict)]
    data = [{"function": entry["toolSpec"]} if "toolSpec" in entry else entry for entry in data]  # Bedrock's
    if len(data) > _MOST_TOOLS:
        raise UsageError(f"{path}: holds {len(data)} tools, and the limit is {_MOST_TOOLS}.")
    # A vendor's own tool, such as {"type": "web_search"}, is no function of the agent's.
    functions = {at: one for at, one in enumerate(data, 1) if {"function", "name"} & {*one, str(one.get("type"))}}
    if not functions:
        raise UsageError(f"{path}: holds no tool. Expected {_SHAPE}.")
    tools = [_tool(entry.get("function", entry), f"{path}: tool {at}") for at, entry in functions.items()]
    return list({tool.name: tool for tool in tools}.values())


def _listed_in(holder: dict[str, Any], depth: int = 0) -> list[Any]:
    """Vendors keep the list at any depth, under `tools`, `general_tools`, `functionDeclarations` and the like."""
    found = []
    for key, value in holder.items():
        if isinstance(value, list) and _LISTS.intersection(words_of(key)[-1:]):
            found += value
        elif isinstance(value, dict) and depth < _DEEPEST:
            found += _listed_in(value, depth + 1)
    return found


def _schemas_in(holder: dict[str, Any], depth: int = 0) -> Iterator[Schema]:
    for key, value in holder.items():
        if not isinstance(value, dict) or {"output", "response"} & {*words_of(key)}:
            continue
        if "properties" in value:
            yield value
        elif depth < _DEEPEST:
            yield from _schemas_in(value, depth + 1)


def _tool(function: Any, where: str) -> Tool:
    name = function.get("name") if isinstance(function, dict) else None
    if not isinstance(name, str) or not re.fullmatch(r"[\w.-]{1,128}", name := name.strip()) or not words_of(name):
        raise UsageError(f"{where} needs a `name` of letters, digits and underscores.")
    schema = function.get("parameters") or next(_schemas_in(function), {})
    if not isinstance(schema, dict) or not isinstance(schema.get("properties", {}), dict):
        raise UsageError(f"{where} ({name}): `parameters` must be a JSON Schema, with keys under `properties`.")
    arguments = _plain_values("", schema, schema, 0)
    numbers = [
        key
        for key in schema.get("properties", {})
        if key in arguments and arguments[key].get("type") in ("integer", "number")
    ]
    return Tool(name, str(function.get("description") or ""), arguments, tuple(numbers))


def _plain_values(key: str, schema: Any, root: Schema, depth: int) -> dict[str, Schema]:
    if not isinstance(schema, dict) or depth > _DEEPEST:
        return {}
    if isinstance(reference := schema.get("$ref"), str):
        target: Any = root
        for step in reference.split("/")[1:]:
            target = target.get(step) if isinstance(target, dict) else None
        return _plain_values(key, target, root, depth + 1)
    for choices in (schema.get(word) for word in ("anyOf", "oneOf", "allOf")):
        if isinstance(choices, list):
            chosen = next((one for one in choices if isinstance(one, dict) and one.get("type") != "null"), {})
            return _plain_values(key, {"description": schema.get("description")} | chosen, root, depth + 1)
    if kinds := schema.get("type"):
        named = (str(kind).lower() for kind in (kinds if isinstance(kinds, list) else [kinds]))
        schema = schema | {"type": next((kind for kind in named if kind != "null"), None)}
    if isinstance(inner := schema.get("properties"), dict):
        return {k: v for name, one in inner.items() for k, v in _plain_values(name, one, root, depth + 1).items()}
    if schema.get("type") == "array":
        return _plain_values(key, schema.get("items", {}), root, depth + 1)
    return {key: schema} if words_of(key) else {}
