PYTHON ?= python3
BIN := .venv/bin

.PHONY: run play test lint lint-page bench pictures

run: .venv/.has-base
	@$(BIN)/hangman run --or-web

play: .venv/.has-base
	@$(BIN)/hangman play

# ALL=1 adds the slow and the thorough tests.
# With TEST_POSTGRES_URL set, most tests run on PostgreSQL as well.
test: .venv/.has-test $(if $(TEST_POSTGRES_URL),.venv/.has-postgres)
	$(BIN)/pytest -q -n auto $(if $(ALL),,-m "not slow and not thorough")

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs npm. It also installs axe-core, which the tests in Chromium use.
lint-page: build/js/.has-tools
	build/js/node_modules/.bin/eslint --config .ci/eslint.config.mjs bot/web/page

build/js/.has-tools: Makefile
	npm install --prefix build/js --no-save --no-package-lock --no-audit --no-fund --ignore-scripts \
		eslint@9 @eslint/js@9 globals@16 axe-core@~4.10.3
	@touch $@

bench: .venv/.has-bench .venv/.has-postgres build/hosted/.has-bot
	build/hosted/bin/python -m compileall -q bot
	$(BIN)/python -m benchmarks $(ONLY)

# Needs Chromium. It draws into build/pictures, and retakes the manual's pictures.
pictures: .venv/.has-pictures
	$(BIN)/python -m tests.pictures $(ONLY)
	$(if $(ONLY),,$(BIN)/python -m tests.pictures.page)

build/hosted/.has-bot: pyproject.toml | $(BIN)/pip
	$(PYTHON) -m venv --without-pip build/hosted
	$(BIN)/pip --python build/hosted/bin/python install -q -e ".[postgres]"
	@touch $@

.venv/.has-base: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e ".[$*]"
	@touch $@

# Debian and Ubuntu ship Python without ensurepip; there the system's pip fills the environment.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "[ERROR] Python 3.11 or newer is needed. Name it: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { $(PYTHON) -m venv --without-pip .venv && $(PYTHON) -m pip --python $(BIN)/python install -q pip; }
