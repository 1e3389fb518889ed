"""Fetching models once, from Hugging Face."""

import os
from pathlib import Path

from offhook.errors import ProviderError, describe


def fetch(repository: str, file: str) -> Path:
    """The file's place on disk. A first use downloads it, with a progress bar; later uses need no network."""
    from huggingface_hub import constants

    # The cache is read by its documented layout, since importing the hub's own reader takes longer than a check.
    folder = Path(constants.HF_HUB_CACHE) / f"models--{repository.replace('/', '--')}"
    if (main := folder / "refs" / "main").is_file():
        cached = folder / "snapshots" / main.read_text(encoding="utf-8").strip() / file
        if cached.is_file():
            return cached
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repository, file))
    except Exception as error:  # the hub raises its HTTP client's errors as well as its own
        raise ProviderError(
            f"Cannot download the model file {file} of {repository} from Hugging Face ({describe(error)[:160]}). "
            "Check the name and the network, or set HF_HOME to a cache that holds it."
        ) from error


def converted_folder(name: str) -> Path:
    """Where a model that we convert is kept: beside the downloads, so that one CI cache holds both."""
    from huggingface_hub import constants

    return Path(os.environ.get("HF_HOME", constants.HF_HOME)) / "offhook" / name.replace("/", "--")
