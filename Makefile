# Needs only Python 3.11+ and make. To choose the interpreter: make demo PYTHON=python3.13
PYTHON ?= python3

BIN := .venv/bin
# The build hook is switched off because the rules below build the front end, and only when it changes.
INSTALL := HATCH_BUILD_NO_HOOKS=true $(BIN)/python -m pip install --quiet --constraint constraints.txt
NPM := $(BIN)/python tooling/frontend.py
NODE_MODULES := frontend/node_modules/.installed
ASSETS := frontend/node_modules/.built
STATIC := app/storyscope/web/static
# Folders are listed too, so that deleting a file counts as a change.
FRONTEND_SOURCES := $(shell find frontend/* -name node_modules -prune -o -print)

.PHONY: demo test lint setup setup-dev constraints clean

demo: setup
	$(BIN)/storyscope demo $(ARGS)

test: lint setup-dev
	$(BIN)/pytest --numprocesses 2 --dist loadgroup $(ARGS)

lint: .venv/.dev $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NPM) run check

setup: .venv/.runtime $(ASSETS)

setup-dev: setup .venv/.dev
	sh tooling/browser.sh $(BIN)/python

# Keeps the pins that still fit pyproject.toml. To move all of them: make constraints ARGS=--upgrade
# One version for every Python where possible: NumPy's type hints, and so mypy's verdict, differ by version.
constraints: | .venv/.created
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--fork-strategy fewest --no-annotate \
		--custom-compile-command 'make constraints' --output-file constraints.txt $(ARGS)

clean:
	rm -rf .venv .tools dist frontend/node_modules $(STATIC)

.venv/.created:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.runtime: pyproject.toml constraints.txt | .venv/.created
	@echo "Installing Storyscope into .venv"
	$(INSTALL) --editable .
	@touch $@

.venv/.dev: .venv/.runtime
	@echo "Installing the development tools into .venv"
	$(INSTALL) --editable '.[dev]'
	@touch $@

$(NODE_MODULES): frontend/package.json frontend/package-lock.json | .venv/.runtime
	$(NPM) ci --include=dev --no-audit --no-fund
	@touch $@

$(ASSETS): $(NODE_MODULES) $(FRONTEND_SOURCES) $(STATIC)
	$(NPM) run build
	@touch $@

$(STATIC):
	@mkdir -p $@
