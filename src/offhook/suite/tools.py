"""What the agent's tools do, where their names do not say."""

from offhook.located import Written
from offhook.suite.persona import Text


class ToolSettings(Written):
    changes: list[Text] = []
    reads: list[Text] = []
