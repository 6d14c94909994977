name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      # Chromium's sandbox and the tests' private network both need user namespaces.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - if: matrix.node == 24
        run: |
          sudo apt-get update
          sudo apt-get install --yes fish p7zip-full zsh
          npm run test:install

  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # Naming the tests leaves Wine out: Windows itself runs them here.
      - run: npm run test:platforms -- test/platforms

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            command: release/linux-unpacked/patchbay
          - os: macos-15
            command: release/mac-arm64/Patchbay.app/Contents/Resources/bin/patchbay
          - os: windows-2025
            command: release/win-unpacked/bin/patchbay.cmd
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      # The fixtures are compared byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm run typecheck
      # The other tests lean on Linux: on /proc, D-Bus, Xvfb, GNU programs or a POSIX shell.
      - if: runner.os != 'Linux'
        run: npm test -- test/core/toml/diff test/core/toml/locate test/core/toml/revert test/core/toml/splice
      - run: npm run package
      - name: Add, start and switch a real server with the packaged command
        env:
          PATCHBAY: ${{ matrix.command }}
          CODEX_HOME: ${{ runner.temp }}/codex
          PATCHBAY_HOME: ${{ runner.temp }}/patchbay
        run: |
          mkdir "$CODEX_HOME"
          "$PATCHBAY" add memory -- node node_modules/@modelcontextprotocol/server-memory/dist/index.js
          "$PATCHBAY" check memory
          "$PATCHBAY" disable memory
          grep 'enabled = false' "$CODEX_HOME/config.toml"
      - uses: actions/upload-artifact@v4
        with:
          name: patchbay-${{ runner.os }}
          path: release/patchbay-*
          if-no-files-found: error
