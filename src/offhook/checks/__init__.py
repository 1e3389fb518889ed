"""One small function of records per fault. Importing the families registers their checks."""

from offhook.checks import identity, leaks, safety, speech

__all__ = ["identity", "leaks", "safety", "speech"]
