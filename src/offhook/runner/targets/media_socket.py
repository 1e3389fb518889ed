"""An agent's media socket, to which we play the carrier."""

from offhook.runner.targets.registry import CALLS_A_CORE, Asked, Dialler, by_persona, line


@line("ws://…", r"wss?://", medium="audio", calls_a_core=CALLS_A_CORE)
def media_socket(asked: Asked) -> Dialler:
    from offhook.lines.carrier import socket_lines

    return by_persona(socket_lines(asked.to, asked.suite.line), asked.suite)
