PYTHON ?= python3
# To test on another Python: make test PYTHON=python3.14 VENV=build/3.14
VENV := .venv
BIN := $(VENV)/bin
# 32-bit Pi OS runs a 64-bit kernel, so pip would look for wheels that it cannot use.
AS_BUILT := $(if $(filter Linux32,$(shell uname -s)$(shell getconf LONG_BIT)),linux32)

.PHONY: run test lint screens pictures bench faults careless mutants calibration tables clean
.PHONY: nets photos filmed
.PHONY: try-install try-package try-arm try-windows vm

run: $(VENV)/run
	@sh deploy/libraries.sh run
	@sh deploy/libraries.sh gpio $(VENV)
	$(BIN)/companion $(ARGS)

test: $(VENV)/dev
	@sh deploy/libraries.sh test
	@# Many tests start the command, and each would compile it again if no cache may be written.
	$(BIN)/python -m compileall -q companion hw ui
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(VENV)/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

screens: $(VENV)/dev
	@sh deploy/libraries.sh run
	$(BIN)/python -m tests.ui.gallery build/screens $(ARGS)

pictures: $(VENV)/dev
	@sh deploy/libraries.sh test
	$(BIN)/python -m tests.ui.pictures docs/images
	$(BIN)/python -m tests.ui.web.pictures docs/images
	$(BIN)/python -m tests.ui.web.phones.pictures docs/images

bench: $(VENV)/dev
	@sh deploy/libraries.sh test
	$(BIN)/python -m tests.bench $(ARGS)

faults: $(VENV)/dev
	@sh deploy/libraries.sh test
	COMPANION_FAULTS=full $(BIN)/pytest -rP tests/faults tests/companion/record tests/companion/store tests/companion/exchange \
		tests/companion/engine/test_tricks.py tests/companion/games/cribbage/test_near_misses.py \
		tests/companion/present/test_review.py tests/hw \
		tests/ui/devices/test_by_hardware.py tests/ui/screens/test_layout.py \
		tests/ui/app/test_simulated_camera.py

careless: $(VENV)/dev
	@sh deploy/libraries.sh test
	$(BIN)/python -m tests.faults.careless $(ARGS)

mutants: $(VENV)/mutants
	@sh deploy/libraries.sh test
	$(BIN)/python -m tests.mutants $(ARGS)

calibration: $(VENV)/dev
	$(BIN)/python -m tests.calibration $(ARGS)

tables: $(VENV)/run
	$(BIN)/python -m companion.games.cribbage.odds.tables.make

nets: build/training/ready
	build/training/bin/python -m training $(ARGS)

photos: $(VENV)/dev
	$(BIN)/python -m tests.bench.photos $(ARGS)

filmed: $(VENV)/dev
	$(BIN)/python -m tests.faults.filmed $(ARGS)

try-install:
	deploy/try-install.sh

try-package:
	deploy/try-package.sh

try-arm:
	deploy/try-arm.sh $(ARGS)

try-windows: $(VENV)/dev
	@sh deploy/libraries.sh windows
	VENV=$(VENV) deploy/try-windows.sh $(ARGS)

vm: $(VENV)/run build/vm/disk.qcow2
	$(BIN)/python deploy/vm/machine.py boot

build/vm/disk.qcow2:
	deploy/vm/build.sh $(@D) $(ARGS)

clean:
	rm -rf .venv build *.egg-info

$(BIN)/pip:
	@PYTHON="$(PYTHON)" sh deploy/libraries.sh python
	$(PYTHON) -m venv $(VENV)

$(VENV)/run: pyproject.toml deploy/requirements.txt | $(BIN)/pip
	$(AS_BUILT) $(BIN)/python -m pip install --quiet -r deploy/requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@touch $@

$(VENV)/dev: $(VENV)/run requirements-dev.txt
	$(AS_BUILT) $(BIN)/python -m pip install --quiet -r requirements-dev.txt
	@touch $@

build/training/ready: training/requirements.txt
	$(PYTHON) -m venv build/training
	build/training/bin/python -m pip install --quiet -r training/requirements.txt
	@touch $@

$(VENV)/mutants: $(VENV)/dev requirements-mutants.txt
	$(BIN)/python -m pip install --quiet -r requirements-mutants.txt
	@touch $@
