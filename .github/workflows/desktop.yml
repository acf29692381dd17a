name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  electron:
    name: Electron on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: &systems [ubuntu-24.04, macos-latest, windows-latest]
    env:
      KARST_REQUIRE_ELECTRON: '1'
    steps:
      - name: Keep line ends, as tests compare bytes
        run: git config --global core.autocrlf false
      - &checkout
        uses: actions/checkout@v7
        with:
          persist-credentials: false
      - &node
        uses: actions/setup-node@v7
        with:
          node-version: 26
          cache: npm
      - run: npm ci
      - run: npx install-electron --no
      - name: Give Electron its sandbox, a screen and a window manager
        if: runner.os == 'Linux'
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends openbox xvfb x11-utils
          export DISPLAY=:99
          echo "DISPLAY=$DISPLAY" >> "$GITHUB_ENV"
          Xvfb "$DISPLAY" -screen 0 1920x1200x24 -noreset &> /dev/null &
          timeout 30 sh -c 'until xdpyinfo > /dev/null 2>&1; do sleep 1; done'
          openbox &> /dev/null &
      # One at a time, because windows share the focus and the clipboard.
      - name: Run every test that drives the app
        run: npx vitest related test/support/desktop-studio.ts --run --maxWorkers 1 --passWithNoTests=false
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore

  installers:
    name: Installers for ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: *systems
    steps:
      - *checkout
      - *node
      - run: npm ci
      # A deb must name a home page.
      - run: npx --yes electron-builder@26 --publish never "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.os }}
          path: |
            dist/*.deb
            dist/*.AppImage
            dist/*.dmg
            dist/*.exe
          if-no-files-found: error
