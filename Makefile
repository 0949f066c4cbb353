PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench soak

run: .venv/run
	$(BIN)/streamlit run streamlit_app.py

test: .venv/dev
	$(BIN)/pytest

lint: .venv/dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx biome ci --error-on-warnings

bench: .venv/dev
	$(BIN)/python -m benchmarks $(ONLY)

soak: .venv/dev
	$(BIN)/python -m benchmarks soak

.venv/run: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/dev: .venv/run pyproject.toml
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
