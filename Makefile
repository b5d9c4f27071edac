PYTHON ?= python3
BIN := .venv/bin
NODE := .ci/scripts/node_modules
INSTALL := $(BIN)/pip install --disable-pip-version-check --quiet --constraint .constraints.txt

.PHONY: run test lint benchmark train price lock

run: .venv/installed
	$(BIN)/rummy

test: .venv/installed-dev
	$(BIN)/pytest -n auto

lint: .venv/installed-dev $(NODE)/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	shellcheck *.command .ci/run
	$(NODE)/.bin/eslint --config .ci/scripts/eslint.config.js tutor/web/ui/scripts
	$(NODE)/.bin/tsc --project .ci/scripts

benchmark: .venv/installed-dev
	$(INSTALL) --editable '.[peer]'
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.benchmarks $(ONLY)

train: .venv/installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tutor.cli.train $(GAMES)

price: .venv/installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tutor.cli.price $(GAMES)

lock: .venv/installed-dev
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--quiet --no-annotate --custom-compile-command 'make lock' --output-file .constraints.txt

.venv/installed: pyproject.toml .constraints.txt
	@$(PYTHON) -I tutor/systems.py
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable '.[dev]'
	@touch $@

$(NODE)/.package-lock.json: .ci/scripts/package-lock.json
	npm ci --prefix .ci/scripts --no-audit --no-fund
