"""What the registries share: finding their modules, and naming an extra that is not installed."""

import importlib
import importlib.util
import pkgutil
from dataclasses import dataclass

from offhook.errors import UsageError


def import_modules_of(package: str) -> None:
    """Each registers what it holds, so each must be quick to import."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")


@dataclass(frozen=True)
class Extra:
    name: str  # as in pyproject.toml
    module: str  # one that it installs
    where: str = ""  # the systems that it is built for, if not all

    def require(self, purpose: str) -> None:
        package = self.module.partition(".")[0]
        if not (importlib.util.find_spec(package) and importlib.util.find_spec(self.module)):
            raise UsageError(
                f"{purpose} needs the `{self.name}` extra{f', on {self.where}' if self.where else ''}. "
                f"In offhook's clone, run `uv sync --extra {self.name}` or `pip install '.[{self.name}]'`."
            )
