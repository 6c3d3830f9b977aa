PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
RIG := $(BIN)/python scripts/rig
export PATH := $(BIN):$(PATH)

.PHONY: demo test test-fast test-gpu lint

demo: .venv/ready  ## build and verify a small real matrix
	$(RIG) envbuild matrix build -f examples/demo/matrix.yaml

test: .venv/ready  ## every test that needs no GPU
	$(RIG) pytest

test-fast: .venv/ready  ## the tests that need no engine
	$(BIN)/pytest tests/fast

test-gpu: .venv/ready  ## the tests that need a GPU
	$(RIG) pytest -m gpu tests/gpu

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
