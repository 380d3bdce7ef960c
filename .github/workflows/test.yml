name: Test

on:
  pull_request:
  push:
  workflow_call: # Pages waits only for the main run.
    inputs:
      runs:
        type: string
        required: true

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        options: ${{ fromJSON(inputs.runs || '["", "--long"]') }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y graphviz
      - run: python3 dev.py test ${{ matrix.options }}
