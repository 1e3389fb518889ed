"""The pytest plugin. pytest loads it in every project that has offhook installed, so it imports nothing until used."""

from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from offhook.api.session import Session


_SESSION: "pytest.StashKey[Session]" = pytest.StashKey()


@pytest.fixture(scope="session")
def offhook_session(pytestconfig: pytest.Config) -> "Session":
    """Samples functions and places calls, each once for the whole test session."""
    from offhook.api.session import Session

    return pytestconfig.stash.setdefault(_SESSION, Session())


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    if _SESSION in config.stash and (reused := config.stash[_SESSION].reused):
        terminalreporter.section("offhook: results that were reused")
        terminalreporter.line("\n".join(dict.fromkeys(reused)))
        terminalreporter.line("If a test changes the agent, have it draw from offhook_session.fresh().")
