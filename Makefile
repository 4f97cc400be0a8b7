PYTHON ?= python3
BIN := .venv/bin
# The slow tests lie together, so a process that has finished takes over some of another's.
PYTEST := $(BIN)/pytest -n auto --dist worksteal
# Each process that the tests start would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-database lint bench lock

run: .venv/run-ready
	@$(BIN)/chalkbot

test: .venv/dev-ready
	$(PYTEST)

# What uses a database, on the PostgreSQL server that TEST_POSTGRES_URL names if it is set.
test-database: .venv/dev-ready
	$(PYTEST) -m database

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev-ready
	$(BIN)/python -m tools.bench

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile --quiet --universal --all-extras --python-version 3.11 \
		--no-header --no-annotate pyproject.toml -o requirements.lock

.venv/run-ready: pyproject.toml requirements.lock | $(BIN)/pip
	$(BIN)/pip install --quiet -c requirements.lock -e .
	@touch $@

.venv/dev-ready: pyproject.toml requirements.lock | $(BIN)/pip
	$(BIN)/pip install --quiet -c requirements.lock -e ".[dev]"
	@touch $@ .venv/run-ready

$(BIN)/pip:
	$(PYTHON) -m venv .venv
