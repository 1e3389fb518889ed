"""What the calls themselves do not say about the agent's tools."""

from offhook.located import Written
from offhook.suite.persona import Text


class ToolSettings(Written):
    changes: list[Text] = []
    reads: list[Text] = []
    all_recorded: bool = False  # a call that shows no tool call had none
