name: Whole accessibility audit

on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: audit-${{ github.ref }}
  cancel-in-progress: true

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    # Debian, because Ubuntu ships Chromium only as a snap. The audit installs it.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v7
      # The checkout belongs to the runner's user, and the container runs as root.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm ci
      - run: npm run build
      # Violations, which exit with 1, are for the merge to judge.
      - run: npm run a11y -- --all --shard ${{ matrix.shard }}/${{ strategy.job-total }} || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: a11y-report
          if-no-files-found: ignore
          overwrite: true

  merge:
    needs: shard
    # After a failed shard too: the report then says what is missing.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: npm ci
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
      - run: npm run a11y -- --merge shards
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: accessibility-report
          path: a11y-report
          if-no-files-found: ignore
          overwrite: true
