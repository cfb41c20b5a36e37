name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - name: Install the other ssh clients
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes dropbear-bin python3-paramiko
      - run: npm test

  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Play in the runner's Chrome
        run: CHROMIUM="$(command -v google-chrome)" npm run test:browser
      - run: npm run lint
      - run: npm run typecheck
