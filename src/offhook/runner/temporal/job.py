"""What a run tells its workers. It goes through the shared folder, so that Temporal's history holds none of it."""

import secrets
import socket
from pathlib import Path
from typing import Any

from pydantic import BaseModel

import offhook
from offhook.errors import OffhookError, UsageError
from offhook.record.folder import INBOX_NAME, CannotWrite, write_atomically
from offhook.runner.books import JOB_NAME
from offhook.runner.credentials import written_out
from offhook.runner.targets import Target, find_target
from offhook.suite.loading import from_environment
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

JOB_FORMAT = 1
_TROUBLE_NAME = "trouble.txt"
_STAND_INS_NAME = "stand-ins"
_SEE_FOLDER = "A worker failed. It has left the reason in the run folder."


class Job(BaseModel):
    format: int = JOB_FORMAT
    offhook: str = offhook.__version__
    to: str
    faults: list[str]
    suite: dict[str, Any]

    def open(self) -> tuple[Suite, Target]:
        """On a worker, with the worker's own keys."""
        suite = Suite.model_validate(self.suite)
        return suite, find_target(from_environment({"to": self.to})["to"], suite, self.faults)


def job_for(to: str, faults: list[str], suite: Suite) -> Job:
    settings = suite.model_dump(mode="json", exclude_unset=True, exclude={"judge"})
    if places := written_out(settings, to):
        raise UsageError(
            f"`{places[0]}` seems to hold a secret, and with --temporal keys stay on the workers. "
            "Write ${NAME} in its place, and set NAME on each worker."
        )
    return Job(to=to, faults=faults, suite=settings)


def post(job: Job, folder: Path) -> Path:
    """Returns the inbox in which workers find the job, and leave its calls."""
    inbox = folder.absolute() / INBOX_NAME / secrets.token_hex(6)
    write_atomically(inbox / JOB_NAME, job.model_dump_json())
    return inbox


def post_stand_ins(inbox: Path, stand_ins: dict[int, Persona]) -> None:
    for number, persona in stand_ins.items():
        write_atomically(inbox / _STAND_INS_NAME / f"{number}.json", persona.model_dump_json(exclude_unset=True))


def read_stand_in(inbox: Path, number: int) -> Persona | None:
    file = inbox / _STAND_INS_NAME / f"{number}.json"
    return Persona.model_validate_json(file.read_bytes()) if file.parent.exists() else None


def read_job(inbox: Path) -> Job:
    try:
        job = Job.model_validate_json((inbox / JOB_NAME).read_bytes())
    except OSError as error:
        raise OffhookError(
            f"Cannot read {inbox / JOB_NAME}: {error.strerror}. "
            "The run folder must be shared, with the same path on every machine."
        ) from error
    if job.offhook != offhook.__version__:
        raise OffhookError(f"It has offhook {offhook.__version__}, and the run has {job.offhook}.")
    return job


def leave_trouble(inbox: Path, trouble: str) -> str:
    """Returns what may be sent through Temporal. An error could quote a key or a persona, so it goes by the folder."""
    signed = f"The worker on {socket.gethostname()} failed. "
    if not inbox.is_dir():
        return f"{signed}It cannot see {inbox}. The run folder must be shared, with the same path on every machine."
    try:
        write_atomically(inbox / _TROUBLE_NAME, signed + trouble)
    except CannotWrite as error:
        return f"{signed}{error}"
    return _SEE_FOLDER


def read_trouble(inbox: Path, sent: str) -> str:
    return (inbox / _TROUBLE_NAME).read_text(encoding="utf-8") if sent == _SEE_FOLDER else sent
