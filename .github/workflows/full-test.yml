name: Full test

on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # The slow tests install Debian's browsers and servers with apt-get, which needs root.
    container:
      image: node:20-bookworm
      options: --init --ipc=host
    steps:
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # Old versions of Firefox come from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: npm run test:full
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
