name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run
      - run: .ci/thorough

  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: The README's commands, in the system's own shell and code page
        run: |
          python run.py rulec simulate classic --games 10000
          python run.py rulec check official --with fog_of_war
          python run.py rulec book classic -o rules.pdf
          python run.py rulec build --check
      - name: The quick tests
        run: python run.py pytest
        env:
          PYTHONUTF8: "1" # the tests read their own files without naming an encoding
