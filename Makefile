# Each target does its own set-up. With no uv on the PATH, one is installed into .tools/.
PYTHON ?= python3
UV := $(shell command -v uv >/dev/null 2>&1 && uv --version >/dev/null 2>&1 && echo uv || echo .tools/bin/uv)
TOOLS := $(filter .tools/%,$(UV))
PEERS := --extra temporal --extra livekit --extra webrtc --group pipecat
IN_PARALLEL := --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: demo test test-slow test-sip peers lint

demo: $(TOOLS)
	$(UV) run --no-dev offhook demo

test: $(TOOLS)
	$(UV) run pytest -m "not slow" $(IN_PARALLEL)
	@echo "Skipped: the slow tests (make test-slow), and the calls to baresip, Kamailio and SIPp (make test-sip)."

# Calls with real speech run in real time, so they get the machine to themselves.
test-slow: $(TOOLS)
	$(UV) run $(PEERS) pytest -m "slow and not sip and not speech" $(IN_PARALLEL)
	$(UV) run $(PEERS) pytest -m "slow and not sip and speech"

# In a network namespace that has only loopback, so the speech models are fetched first.
test-sip: $(TOOLS)
	$(UV) run --extra sip python -c "from offhook.runner.speech import Speech; from offhook.suite.loading import load_suite; Speech(load_suite(), 1)"
	unshare --map-root-user --net sh -c 'ip link set lo up && HF_HUB_OFFLINE=1 $(UV) run --no-sync pytest -m sip'

peers: $(TOOLS)
	$(UV) sync --inexact --extra sip $(PEERS)

lint: $(TOOLS)
	$(UV) run ruff check .
	$(UV) run ruff format --check .
	$(UV) run --extra sip --extra temporal --extra livekit --extra webrtc mypy
	$(UV) run lint-imports

# --target, because Debian's Python has pip without the venv module, and the other way round.
.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --target .tools uv || \
		($(PYTHON) -m venv .tools && .tools/bin/python -m pip install --quiet uv)
