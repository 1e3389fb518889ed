"""Settings and keys from `.env` in the working folder."""

import io
import os
from pathlib import Path

from offhook.textfiles import read_text

_MOST_BYTES = 2**20


def load_env_file(path: Path = Path(".env")) -> None:
    """Add the file's values to the environment. What is already set there wins."""
    if not path.is_file():  # a folder of that name is somebody's virtual environment
        return
    from dotenv import dotenv_values

    for name, value in dotenv_values(stream=io.StringIO(read_text(path, _MOST_BYTES))).items():
        if value and "=" not in name and not os.environ.get(name):
            os.environ[name] = value
