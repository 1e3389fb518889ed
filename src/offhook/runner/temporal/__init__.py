"""Calls placed by workers on other machines, through Temporal. It is the optional extra `temporal`."""

import importlib.util

from offhook.errors import UsageError

if importlib.util.find_spec("temporalio") is None:
    raise UsageError(
        "Workers need the extra `temporal`. In offhook's folder: pip install '.[temporal]', or uv sync --extra temporal"
    )
