"""The pages that the checks open, and a tab at each width. `.ci/browser` sets the environment."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, sync_playwright

PROJECT = Path(__file__).parents[2]

# A right solver, but for carriage returns.
NO_CRLF = """#!/bin/sh
input=$(cat)
case $input in *"$(printf '\\r')"*) exit 3 ;; esac
echo "$input" | mazediff solve
"""

# Nearly every token touches another, and some stand in corners.
CLUSTER = ["K12S", "S345", "6S78", "9SS."]

COMMANDS = """
mazediff explain corpus/later-arrival-wins.in --solver fault:seen-ignores-snakes --html finding.html
mazediff explain corpus/witnesses/rows-join.in --solver fault:rows-join --html wrap.html
mazediff explain corpus/witnesses/board-not-cleared.in --solver fault:board-not-cleared --html leak.html
mazediff explain corpus/diagonal-gap.in --cmd "echo '<img/src=x>' # </script><img>" --html hostile.html
sed '30s/[.]/S/9; 60s/[.]/S/9' corpus/longest-route.in | mazediff explain - --html longest.html
mazediff explain cluster.in --html cluster.html
mazediff gen --family passages --cases 6 --max-size 9 --seed 1 | mazediff explain - --html several.html
mazediff test ./no-crlf --messy-input --no-shrink --no-risks --no-corpus --cases 20 --max-size 4 --seed 1 --out messy
cp messy/*/report.html crlf.html
mazediff test fast fault:snakes-are-free fault:rows-join --cases 10 --max-size 8 --seed 1 --out .
"""


@pytest.fixture(scope="session")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("pages")
    os.environ["PATH"] = f"{Path(os.environ['MAZEDIFF']).parent}:{os.environ['PATH']}"
    (folder / "corpus").symlink_to(PROJECT / "corpus")
    (folder / "no-crlf").write_text(NO_CRLF)
    (folder / "no-crlf").chmod(0o755)
    rows = [row.ljust(100, ".") for row in CLUSTER + [""] * 95] + ["T".rjust(100, ".")]
    (folder / "cluster.in").write_text("\n".join(["100 9", *rows, ""]))
    for command in COMMANDS.strip().splitlines():
        run = subprocess.run(
            command, shell=True, cwd=folder, capture_output=True, check=False
        )
        assert run.returncode in (0, 1), (command, run.stderr)
    return folder


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ["CHROMIUM"], args=["--disable-smooth-scrolling"]
        )


@pytest.fixture(scope="session", params=["desktop", "phone"])
def device(request: pytest.FixtureRequest) -> str:
    return str(request.param)


@pytest.fixture(scope="session")
def tab(browser: Browser, device: str) -> Page:
    is_phone = device == "phone"
    width, height = (360, 700) if is_phone else (1150, 900)
    return browser.new_page(
        viewport={"width": width, "height": height},
        is_mobile=is_phone,
        has_touch=is_phone,
        permissions=["clipboard-read", "clipboard-write"],
    )


@pytest.fixture
def page(tab: Page) -> Iterator[Page]:
    """A test also fails on an exception in the page, or a breach of its security policy."""
    yield tab
    errors = [error.message for error in tab.page_errors()]
    errors += [note.text for note in tab.console_messages() if note.type == "error"]
    assert not errors
