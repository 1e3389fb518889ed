"""The speech providers by name. Each module here registers its own with `@provider`."""

from offhook.providers.registry import EARS, MOUTHS
from offhook.registries import import_modules_of

import_modules_of(__name__)

__all__ = ["EARS", "MOUTHS"]
