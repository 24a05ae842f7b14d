PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check

.PHONY: run test check bench browser

run: .venv/run.stamp
	$(BIN)/longbox start $(ARGS)

test: .venv/dev.stamp browser
	$(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder $(ARGS)

check: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	LONGBOX_HOME=.venv/scratch $(BIN)/mypy
	$(BIN)/lint-imports
	LONGBOX_HOME=.venv/scratch $(BIN)/longbox makemigrations --check --dry-run

bench: .venv/bench.stamp browser
	$(BIN)/python -m benchmarks $(ARGS)

browser: .venv/dev.stamp
	@command -v chromium || command -v chromium-browser || command -v google-chrome \
		|| $(BIN)/playwright install --with-deps chromium

.venv/run.stamp: requirements/run.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(PIP) -r requirements/run.txt
	$(PIP) --no-deps --editable .
	touch $@

.venv/%.stamp: requirements/%.txt .venv/run.stamp
	$(PIP) -r $<
	touch $@

.venv/bench.stamp: .venv/dev.stamp
