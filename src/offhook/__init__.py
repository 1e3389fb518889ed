"""Test an AI phone agent by calling it.

This file names the whole Python API. Every other module is private. Each name is imported on first use, so that
`import offhook` costs nothing.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from offhook.api.calls import Calls as Calls
    from offhook.api.deeds import calls as calls
    from offhook.api.deeds import never_calls as never_calls
    from offhook.api.deeds import state as state
    from offhook.api.samples import Case as Case
    from offhook.api.samples import Samples as Samples
    from offhook.api.session import Session as Session
    from offhook.assertions.assertion import Assertion as Assertion
    from offhook.assertions.meaning import judged as judged
    from offhook.assertions.meaning import similar_to as similar_to
    from offhook.assertions.rules import contains as contains
    from offhook.assertions.rules import matches as matches
    from offhook.assertions.rules import max_words as max_words
    from offhook.assertions.rules import not_contains as not_contains
    from offhook.assertions.rules import not_empty as not_empty
    from offhook.assertions.rules import not_matches as not_matches
    from offhook.checks.registry import Fault as Fault
    from offhook.checks.registry import Skipped as Skipped
    from offhook.checks.registry import check as check
    from offhook.errors import OffhookError as OffhookError
    from offhook.reading.call import ReadCall as ReadCall
    from offhook.record.call import Call as Call
    from offhook.record.call import Turn as Turn

__version__ = "0.1.0"

_NAMES_BY_MODULE = {
    "api.calls": ["Calls"],
    "api.deeds": ["calls", "never_calls", "state"],
    "api.samples": ["Case", "Samples"],
    "api.session": ["Session"],
    "assertions.assertion": ["Assertion"],
    "assertions.meaning": ["judged", "similar_to"],
    "assertions.rules": ["contains", "matches", "max_words", "not_contains", "not_empty", "not_matches"],
    "errors": ["OffhookError"],
    "checks.registry": ["Fault", "Skipped", "check"],
    "reading.call": ["ReadCall"],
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
