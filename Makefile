PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint screens pictures bench faults careless try-install try-package clean

run: .venv/run
	@sh deploy/libraries.sh run
	$(BIN)/companion $(ARGS)

test: .venv/dev
	@sh deploy/libraries.sh test
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

screens: .venv/dev
	@sh deploy/libraries.sh run
	$(BIN)/python -m tests.ui.gallery build/screens

pictures: .venv/dev
	@sh deploy/libraries.sh run
	$(BIN)/python -m tests.ui.pictures docs/images

bench: .venv/dev
	@sh deploy/libraries.sh test
	$(BIN)/python -m tests.bench $(ARGS)

faults: .venv/dev
	@sh deploy/libraries.sh test
	COMPANION_FAULTS=full $(BIN)/pytest -rP tests/faults tests/companion/record tests/companion/store tests/hw

careless: .venv/dev
	@sh deploy/libraries.sh test
	$(BIN)/python -m tests.faults.careless $(ARGS)

try-install:
	deploy/try-install.sh

try-package:
	deploy/try-package.sh

clean:
	rm -rf .venv build *.egg-info

$(BIN)/pip:
	@PYTHON="$(PYTHON)" sh deploy/libraries.sh python
	$(PYTHON) -m venv .venv

.venv/run: pyproject.toml deploy/requirements.txt | $(BIN)/pip
	$(BIN)/python -m pip install --quiet -r deploy/requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@touch $@

.venv/dev: .venv/run requirements-dev.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	@touch $@
