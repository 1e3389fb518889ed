"""Test an AI phone agent by calling it.

This file names the whole Python API. Every other module is private.
"""

__version__ = "0.1.0"

__all__ = ["__version__"]
