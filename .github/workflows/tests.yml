name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      systems:
        description: The runners, as a JSON list.
        type: string
        required: true

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  install:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13", "3.14", "3.15", "3.x"]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python3 -m venv .venv && .venv/bin/pip install . && .venv/bin/printables sheet

  test:
    strategy:
      fail-fast: false
      matrix:
        system: ${{ fromJSON(inputs.systems || '["ubuntu-24.04", "windows-latest", "macos-latest"]') }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 24

      - name: Install the package and the test tools
        run: |
          python -m pip install -e ".[test,lint]"
          (cd tests/web && npm install --no-audit --no-fund)
          python -m playwright install --with-deps chromium
          python - >>"$GITHUB_ENV" <<'PYTHON'
          from playwright.sync_api import sync_playwright
          with sync_playwright() as playwright:
              print(f"CHROMIUM={playwright.chromium.executable_path}")
          PYTHON

      - name: Install the tools that are tested only on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends \
            fonts-noto-cjk iproute2 libreoffice-calc-nogui webkit2gtk-driver xauth xvfb
          sudo ln -sf "$CHROMIUM" /usr/local/bin/chromium
          # The online game is tested in a network namespace that has only loopback.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Lint, types and imports
        if: runner.os == 'Linux'
        run: |
          npm --prefix tests/web run check
          ruff check .
          ruff format --check .
          mypy --strict
          lint-imports

      # With CI set, a test fails when its tool is missing. Without it, the test is skipped.
      - name: Test
        run: |
          [ "$RUNNER_OS" = Linux ] || unset CI
          python -m pytest

      - name: Test the app
        if: ${{ !cancelled() }}
        run: |
          [ "$RUNNER_OS" = Linux ] || unset CI
          python -m pytest -m app -n0
