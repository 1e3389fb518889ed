# Each target does its own set-up. With no uv on the PATH, one is installed into .tools/.
PYTHON ?= python3
UV := $(shell command -v uv >/dev/null 2>&1 && uv --version >/dev/null 2>&1 && echo uv || echo .tools/bin/uv)
TOOLS := $(filter .tools/%,$(UV))

.PHONY: demo test test-slow lint

demo: $(TOOLS)
	$(UV) run --no-dev offhook demo

test: $(TOOLS)
	$(UV) run pytest -m "not slow"

test-slow: $(TOOLS)
	$(UV) run pytest -m slow

lint: $(TOOLS)
	$(UV) run ruff check .
	$(UV) run ruff format --check .
	$(UV) run mypy
	$(UV) run lint-imports

# --target, because Debian's Python has pip without the venv module, and the other way round.
.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --target .tools uv || \
		($(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv)
