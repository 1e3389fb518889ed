"""A real small model behind a real server."""

import contextlib
import os
import shutil
import socket
import subprocess
import time

import pytest

MODEL = "smol"
_WEIGHTS = "HuggingFaceTB/SmolLM2-360M-Instruct"
_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "model.safetensors"]
_TEMPLATE = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"


@contextlib.contextmanager
def ollama_server():
    """Its /v1 address. Skips the test where Ollama is not installed."""
    from offhook.providers.downloads import converted_folder

    if not shutil.which("ollama"):
        pytest.skip("Ollama is not installed")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unused.getsockname()[1]}"
    home = converted_folder("ollama")
    home.mkdir(parents=True, exist_ok=True)
    env = {**os.environ, "HOME": str(home), "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}

    def ollama(*arguments, check=False):
        return subprocess.run(["ollama", *arguments], env=env, cwd=home, capture_output=True, check=check).returncode

    with subprocess.Popen(["ollama", "serve"], env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            deadline = time.monotonic() + 60
            while ollama("list"):
                assert server.poll() is None and time.monotonic() < deadline, "Ollama did not start"
                time.sleep(0.2)
            if ollama("show", MODEL):
                _write_modelfile(home)
                ollama("create", MODEL, check=True)
                shutil.rmtree(home / "weights")
            yield f"http://{host}/v1"
        finally:
            server.terminate()


def _write_modelfile(home):
    from offhook.providers.downloads import fetch

    (home / "weights").mkdir(exist_ok=True)
    for file in _FILES:  # copies, since Ollama refuses the cache's links
        shutil.copyfile(fetch(_WEIGHTS, file), home / "weights" / file)
    (home / "Modelfile").write_text(f'FROM ./weights\nTEMPLATE """{_TEMPLATE}"""\nPARAMETER stop <|im_end|>\n')
