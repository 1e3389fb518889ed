"""An agent's incoming-call webhook: any web address that no other kind of line takes."""

from offhook.runner.targets.registry import CALLS_A_CORE, Asked, Dialler, by_persona, line


@line("a webhook", r"https?://", medium="audio", calls_a_core=CALLS_A_CORE, is_tried=True)
def webhook(asked: Asked) -> Dialler:
    from offhook.lines.webhook import webhook_lines

    return by_persona(webhook_lines(asked.to, asked.suite.line), asked.suite)
