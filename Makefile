PYTHON ?= python3
BIN := .venv/bin
# Browser tests often wait, so it takes three at once to keep two cores busy.
WORKERS ?= 3
PYTEST := $(BIN)/pytest --numprocesses=$(WORKERS) --dist=worksteal

# An environment whose Python has since been upgraded or removed is made again.
$(shell $(BIN)/python -c 'import graphviz' 2>/dev/null || rm -f .venv/run)

.PHONY: run test test-sweeps test-lowest lint bench soak

run: .venv/run
	$(BIN)/streamlit run streamlit_app.py

test: .venv/dev
	$(PYTEST) -m 'not sweep'

test-sweeps: .venv/dev
	$(PYTEST) -m sweep

# The oldest versions that requirements.txt allows serve the app.
test-lowest: .venv/dev
	$(BIN)/python -m venv --clear .venv/lowest
	sed -E 's/>=([^,]*).*/==\1/' requirements.txt > .venv/lowest/pins.txt
	.venv/lowest/bin/pip install --quiet -r .venv/lowest/pins.txt
	SERVER_PYTHON=$(CURDIR)/.venv/lowest/bin/python $(PYTEST) tests/browser -k 'edge_cases or downloaded'

lint: .venv/dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy examples/starter
	npx biome ci --error-on-warnings

bench: .venv/dev
	$(BIN)/python -m benchmarks $(ONLY)

soak: .venv/dev
	$(BIN)/python -m benchmarks soak

.venv/run: requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later, not %d.%d. Install one, then: make run PYTHON=python3.11" % sys.version_info[:2])'
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/dev: .venv/run pyproject.toml
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
