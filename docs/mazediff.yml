# Copy this to .github/workflows/. Set SOLVER below, and the repository variable MAZEDIFF_GIT to
# the git URL of mazediff.
name: mazediff

on:
  pull_request:
  schedule:
    - cron: "23 2 * * *"

permissions:
  contents: read

env:
  SOLVER: solution.cpp
  MAZEDIFF_GIT: ${{ vars.MAZEDIFF_GIT }}

jobs:
  # A fixed seed, so that only a change to the solver can turn a pull request red.
  gate:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --git "$MAZEDIFF_GIT" mazediff
      - run: mazediff test "$SOLVER" --seed 1 --cases 5000 --junit mazediff-out/junit.xml
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: findings
          path: mazediff-out

  # New mazes each night, split over four machines.
  nightly:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --git "$MAZEDIFF_GIT" mazediff
      - run: mazediff test "$SOLVER" --seed "$GITHUB_RUN_ID" --cases 5000000 --shard "$SHARD/4" --keep-going
        env:
          SHARD: ${{ matrix.shard }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: findings-${{ matrix.shard }}
          path: mazediff-out
