"""Bounds on what is read, set well above real use. docs/importing.md lists them."""

MOST_TEXT_BYTES = 32 * 2**20
MOST_TEXT_LINES = 100_000  # of any kind, in plain text or Markdown
MOST_LINE_CHARACTERS = 20_000  # of speech: about twenty minutes with no pause
MOST_LINES = 20_000  # of speech, in one call
MOST_JSON_DEPTH = 60
MOST_RECORDING_S = 2 * 3600
