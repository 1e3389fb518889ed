import uuid

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, max_examples=150, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_answers(monkeypatch, tmp_path_factory):
    """No test sees a model's answer that another has stored, or leaves one in the user's cache."""
    monkeypatch.setenv("OFFHOOK_ANSWERS", str(tmp_path_factory.getbasetemp() / "answers" / uuid.uuid4().hex))
