"""The pytest plugin. pytest loads it in every project that has offhook installed, so it imports nothing until used."""

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from offhook.api.session import Session


@pytest.fixture(scope="session")
def offhook_session() -> "Session":
    """Samples functions and places calls, each once for the whole test session."""
    from offhook.api.session import Session

    return Session()
