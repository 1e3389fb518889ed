"""The Python API, and what is built on it. `offhook/__init__.py` names the public part."""
