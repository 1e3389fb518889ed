"""Finding the secrets that a user wrote out in a suite or a target, which no run folder may hold."""

import re
from collections.abc import Iterator
from typing import Any

_NAME = r"[\w.-]*(?:auth|token|key|secret|passw|cookie|signature|credential)[\w.-]*"
_IN_ADDRESS = re.compile(rf"(?<=[?&;]){_NAME}=[^&;#]*|(?<=://)[^/?#@]*@", re.IGNORECASE)
_SECTIONS = ("line", "model", "judge")


def address_without_secrets(address: str) -> str:
    return _IN_ADDRESS.sub("", address)


def without_secrets(section: str, settings: Any) -> Any:
    """One section of a dumped suite, so that a new key does not make it another suite."""
    if section not in _SECTIONS:
        return settings
    if isinstance(settings, dict):
        kept = {key: without_secrets(section, value) for key, value in settings.items() if not _names_a_secret(key)}
        return {key: value for key, value in kept.items() if value != {}}
    return address_without_secrets(settings) if isinstance(settings, str) else settings


def with_secrets_named(section: str, settings: Any) -> Any:
    """One section of a dumped suite, with `${NAME}` wherever it holds a secret itself."""

    def named(key: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {inner: named(inner, its_value) for inner, its_value in value.items()}
        if isinstance(value, list):
            return [named(key, item) for item in value]
        variable = re.sub(r"[^A-Z0-9]+", "_", f"{section} {key}".upper())
        return f"${{{variable}}}" if any(_found(key, key, value)) else value

    return named(section, settings) if section in _SECTIONS else settings


def written_out(suite: dict[str, Any], to: str) -> list[str]:
    """Where a dumped suite or its target holds a secret itself, and not as `${NAME}`."""
    return [*_found("--to", "", to), *(at for name in _SECTIONS for at in _found(name, name, suite.get(name)))]


def _found(where: str, key: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for inner, its_value in value.items():
            yield from _found(f"{where}: {inner}", inner, its_value)
    elif isinstance(value, list):
        for item in value:
            yield from _found(where, key, item)
    elif isinstance(value, str):
        secrets = [value] if _names_a_secret(key) else _IN_ADDRESS.findall(value)
        if any("${" not in secret for secret in secrets):
            yield where


def _names_a_secret(key: str) -> bool:
    return bool(re.fullmatch(_NAME, key, re.IGNORECASE))
