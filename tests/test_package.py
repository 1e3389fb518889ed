"""What is shipped."""

import tarfile
import zipfile
from pathlib import Path

from hatchling.build import build_sdist, build_wheel

ROOT = Path(__file__).parent.parent


def test_the_wheel_and_the_source_archive_hold_every_file_of_the_package(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    files = [file for file in (ROOT / "src").rglob("*") if file.is_file() and "__pycache__" not in file.parts]
    needed = {file.relative_to(ROOT / "src").as_posix() for file in files if not file.name.startswith(".")}
    for data in ("trades/clinic/personas/checkup.yaml", "language/data/en/words.yaml", "reports/page/assets/main.js"):
        assert f"offhook/{data}" in needed
    with zipfile.ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        assert needed <= set(wheel.namelist())
    with tarfile.open(tmp_path / build_sdist(str(tmp_path))) as archive:
        assert needed <= {name.partition("/src/")[2] for name in archive.getnames()}
