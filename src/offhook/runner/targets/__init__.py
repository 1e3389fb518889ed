"""From `--to` to a way of dialling. Each module here registers one kind of line with `@line`."""

from offhook.registries import import_modules_of
from offhook.runner.targets.clinic import sample_clinic
from offhook.runner.targets.registry import Dial, Target, find_target, kind_of

import_modules_of(__name__)

__all__ = ["Dial", "Target", "find_target", "kind_of", "sample_clinic"]
