name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      STEMMA_REQUIRE_EDITORS: '1'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: editors
          create-args: -c conda-forge nvim=0.12.2
          init-shell: bash
      - run: npm ci
      - run: npm run typecheck && npm run lint
        if: runner.os == 'Linux'
      - name: Test, with desktop VS Code
        shell: bash -el {0}
        run: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }} npm test
      - uses: actions/upload-artifact@v4
        if: runner.os == 'Linux'
        with:
          name: stemma-vsix
          path: '*.vsix'
          if-no-files-found: error
