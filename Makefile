# Each target installs what it needs into .venv, at the versions in requirements-dev.txt.

PYTHON ?= python3
UV ?= uv
BIN := .venv/bin
PINS := requirements-dev.txt
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint $(PINS)
COMPILE := $(UV) pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-annotate --custom-compile-command "make pins"

.PHONY: run test check bench arena soak pins

run: .venv/has-bot
	@$(BIN)/python -m bot.cli.needs | xargs $(MAKE) --silent $<
	@exec $(BIN)/eights

test: .venv/has-test .venv/tried-peers
	$(BIN)/pytest -n auto $(if $(wildcard .venv/has-peers),,--ignore tests/engine/test_lockstep.py)

check: .venv/has-check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-test .venv/has-peers
	$(BIN)/python -m tests.bench

arena: .venv/has-test
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.bench.arena

# `.ci/postgres make soak` adds the faults of a PostgreSQL server.
soak: .venv/has-test .venv/has-peers
	$(BIN)/python -m tests.engine.lockstep 20000
	$(BIN)/python -m tests.soak.simulation 2000
	$(BIN)/python -m tests.soak.nights 200
	$(BIN)/python -m tests.soak.outages
	$(BIN)/python -m tests.soak.kill 200
	$(BIN)/python -m tests.soak.hosting 5

# After changing pyproject.toml. Needs uv. `make pins UPGRADE=1` moves to the newest versions.
pins:
	$(COMPILE) --all-extras --output-file $(PINS) $(if $(UPGRADE),--upgrade)
	$(COMPILE) --extra postgres --constraint $(PINS) --output-file requirements.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or newer is needed. Name one: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/has-bot: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/has-%: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) --only-binary open_spiel --editable ".[$*]"
	@touch $@

# OpenSpiel has no wheel for some machines, and the tests can do without it.
.venv/tried-peers: .venv/has-test
	@$(MAKE) --silent .venv/has-peers || echo "Skipping the comparison with OpenSpiel."
	@touch $@
