"""The carriers' media-socket protocols. Each turns messages into events and back, and does no I/O."""
