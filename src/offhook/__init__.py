"""Test an AI phone agent by calling it.

This file names the whole Python API. Every other module is private. Each name is imported on first use, so that
`import offhook` costs nothing.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from offhook.checks.registry import Fault as Fault
    from offhook.checks.registry import Skipped as Skipped
    from offhook.checks.registry import check as check
    from offhook.record.call import Call as Call
    from offhook.record.call import Turn as Turn

__version__ = "0.1.0"

_NAMES_BY_MODULE = {
    "checks.registry": ["Fault", "Skipped", "check"],
    "record.call": ["Call", "Turn"],
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}

if not TYPE_CHECKING:  # a type checker would let any misspelt name through
    __all__ = ["__version__", *_MODULES]

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'offhook' has no attribute {name!r}")
        return getattr(importlib.import_module(f"offhook.{_MODULES[name]}"), name)

    def __dir__():
        return __all__
