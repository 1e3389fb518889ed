"""A Python function."""

import contextlib

from offhook.lines.function import FunctionLine
from offhook.runner.targets.registry import Asked, Dialler, line
from offhook.suite.loading import call_parameters
from offhook.usercode import load_function


@line("python:module:name", r"python:.+:.", medium="text")
def function(asked: Asked) -> Dialler:
    agent, suite = load_function(asked.to), asked.suite
    return contextlib.nullcontext(lambda order: FunctionLine(agent, asked.to, call_parameters(suite, order.persona)))
