"""Reading a user's text file, however their editor saved it."""

import codecs
from pathlib import Path

from offhook.errors import UsageError

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"PK\x03\x04": "a Word or Excel file, or a zip archive",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
}


def read_text(path: Path, most_bytes: int) -> str:
    """The file's text with every line ending as a newline, so that line numbers are the editor's."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}.") from error
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise UsageError(f"{path}: not a text file, but {kind}. Save what it holds as plain text.")
    if len(data) > most_bytes:
        raise UsageError(f"{path}: larger than the limit of {most_bytes // 2**20} MB.")
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise UsageError(f"{path}: not text in UTF-8, UTF-16 or Windows-1252.") from error
    if "\0" in text:
        raise UsageError(f"{path}: not a text file.")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # UTF-16 with no mark: in mostly Latin text, every other byte is zero.
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if abs(even - odd) > len(data[:400]) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252")
