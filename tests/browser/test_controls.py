"""Walking a route and copying an input, with real clicks and keys."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import Locator, Page, expect


def minute(exhibit: Locator) -> int:
    """The minute on which the slider and the text agree."""
    slider, text = exhibit.evaluate(
        "it => [it.querySelector('input').value, it.querySelector('.minute').textContent]"
    )
    assert text.startswith(f"Minute {slider} of")
    return int(slider)


def walker_cell(exhibit: Locator) -> str:
    """What the walker stands on, by its place in the drawing."""
    place = exhibit.locator(".board circle.walker").evaluate(
        "ring => ring.getAttribute('transform').replace(',', ' ')"
    )
    return str(
        exhibit.locator(f'.board .item[transform="{place}"]').get_attribute("data-cell")
    )


def bring_into_view(exhibit: Locator) -> None:
    exhibit.locator(".board").evaluate("it => it.scrollIntoView({block: 'center'})")


@pytest.mark.parametrize("name", ["finding", "longest"])
def test_keys_walk_the_route_to_its_end(page: Page, folder: Path, name: str) -> None:
    page.goto(f"file://{folder}/{name}.html")
    exhibit = page.locator(".exhibit").first
    answer = int(exhibit.locator("td").first.inner_text())
    bring_into_view(exhibit)
    page.keyboard.press("End")
    assert (minute(exhibit), walker_cell(exhibit)) == (answer, "T")
    dead = exhibit.locator('.board .done[data-cell="S"]').count()
    assert exhibit.locator(".kills").inner_text() == str(dead)
    page.keyboard.press("ArrowLeft")
    assert minute(exhibit) == answer - 1
    page.keyboard.press("Home")
    assert (minute(exhibit), walker_cell(exhibit)) == (0, "K")
    assert exhibit.locator(".done").count() == 0


def test_buttons_reach_every_event(page: Page, folder: Path) -> None:
    page.goto(f"file://{folder}/finding.html")
    exhibit = page.locator(".exhibit").first
    for wanted, deed in [(2, "Kill"), (3, "take key 1"), (4, "revisit"), (5, "goal")]:
        exhibit.get_by_label("Next event").click()
        assert minute(exhibit) == wanted
        assert deed in exhibit.locator(".deed").inner_text()
    for label, wanted in [
        ("Previous event", 4),
        ("One minute back", 3),
        ("One minute on", 4),
    ]:
        exhibit.get_by_label(label).click()
        assert minute(exhibit) == wanted


def test_links_reach_the_events_of_a_long_route(page: Page, folder: Path) -> None:
    page.goto(f"file://{folder}/longest.html")
    exhibit = page.locator(".exhibit")
    assert exhibit.locator("a", has_text="key").count() == 9
    for text, cell in [("kill", "S"), ("revisit", "S"), ("key 7", "7")]:
        link = exhibit.locator("a", has_text=text).last
        link.click()
        assert link.inner_text() == f"{text} at {minute(exhibit)}"
        assert walker_cell(exhibit) == cell
        expect(exhibit.locator(".board")).to_be_in_viewport(ratio=0.99)
    address = page.url
    page.goto("about:blank")
    page.goto(address)
    assert walker_cell(exhibit) == "7"


def test_keys_steer_the_maze_in_view(page: Page, folder: Path) -> None:
    page.goto(f"file://{folder}/several.html")
    exhibits = page.locator(".exhibit:has(.player)")
    exhibits.first.locator("input").focus()
    bring_into_view(exhibits.last)
    expect(exhibits.first.locator("input")).not_to_be_focused()
    page.keyboard.press("ArrowRight")
    minutes = [minute(exhibit) for exhibit in exhibits.all()]
    assert minutes == [0] * (len(minutes) - 1) + [1]


def test_keys_scroll_when_they_move_no_walker(page: Page, folder: Path) -> None:
    page.goto(f"file://{folder}/finding.html")
    exhibit = page.locator(".exhibit").first
    page.keyboard.press("PageDown")
    page.wait_for_function("() => scrollY > 0")
    assert minute(exhibit) == 0
    bring_into_view(exhibit)
    page.keyboard.press("Home")
    page.wait_for_function("() => scrollY === 0")


def test_after_back_the_slider_and_the_board_agree(page: Page, folder: Path) -> None:
    page.goto(f"file://{folder}/finding.html")
    exhibit = page.locator(".exhibit").first
    exhibit.locator("input").press("End")
    page.goto(f"file://{folder}/index.html")
    page.go_back()
    expect(exhibit.locator("input")).to_have_value("5")
    assert (minute(exhibit), walker_cell(exhibit)) == (5, "T")


@pytest.mark.parametrize(
    ("name", "solver"),
    [
        ("leak", "mazediff solve --solver fault:board-not-cleared"),
        ("crlf", "./no-crlf"),
    ],
)
def test_the_solver_fails_on_what_is_copied(
    page: Page, folder: Path, name: str, solver: str
) -> None:
    def output(command: str, given: bytes) -> bytes:
        return subprocess.run(
            command.split(), input=given, cwd=folder, capture_output=True, check=False
        ).stdout

    def clipboard() -> bytes:
        text: str = page.evaluate("navigator.clipboard.readText()")
        page.evaluate("navigator.clipboard.writeText('')")
        return text.encode()

    page.goto(f"file://{folder}/{name}.html")
    offer = page.locator(".offer").first
    offer.get_by_role("button", name="Copy the input").click()
    expect(offer.get_by_role("status")).to_contain_text("Copied")
    copied = clipboard()
    right = output("mazediff solve", copied)
    assert right and output(solver, copied) != right

    with page.expect_download() as download:
        offer.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == copied
    offer.locator("textarea").select_text()
    page.keyboard.press("ControlOrMeta+c")
    assert clipboard() == copied


def test_a_refused_copy_is_not_confirmed(page: Page, folder: Path) -> None:
    page.goto(f"file://{folder}/finding.html")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    page.locator(".copy").first.click()
    expect(page.locator(".copied").first).to_contain_text("Download it instead")
