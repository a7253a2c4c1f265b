"""What the pages show."""

import os
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import FloatRect, Page

FINGERTIP = 44

PARTS = {
    "finding": ".advice .routes .twin .axis .player",
    "wrap": ".advice .routes",
    "leak": ".advice .twin .sequence",
    "hostile": ".reach",
    "crlf": ".offer",
    "longest": ".closeup",
    "cluster": ".closeup .leaders",
    "index": ".solvers",
}


def boxes(page: Page, selector: str) -> list[FloatRect]:
    found: list[FloatRect] = page.locator(selector).evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().toJSON())"
    )
    assert found, selector
    return found


def centre(box: FloatRect) -> tuple[float, float]:
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def contains(box: FloatRect, point: tuple[float, float]) -> bool:
    across, down = point[0] - box["x"], point[1] - box["y"]
    return 0 < across < box["width"] and 0 < down < box["height"]


def overlap(first: FloatRect, second: FloatRect) -> bool:
    (x, y), (other_x, other_y) = centre(first), centre(second)
    return (
        abs(x - other_x) < (first["width"] + second["width"]) / 2
        and abs(y - other_y) < (first["height"] + second["height"]) / 2
    )


@pytest.mark.parametrize("name", PARTS)
def test_a_page_has_its_parts_and_fits_screen_and_fingers(
    page: Page, folder: Path, device: str, name: str
) -> None:
    page.goto(f"file://{folder}/{name}.html")
    if screenshots := os.environ["SCREENSHOTS"]:
        for _ in range(3):
            page.locator('[aria-label="Next event"]').evaluate_all(
                "all => all[0]?.click()"
            )
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            path = f"{screenshots}/{name}-{device}-{scheme}.png"
            page.screenshot(path=path, full_page=True)
    assert [
        part for part in PARTS[name].split() if not page.locator(part).count()
    ] == []
    assert page.locator("img").count() == 0, "a solver's text made an element"
    assert page.viewport_size
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"]
    controls = boxes(page, "button, a, input, summary")
    assert min(min(box["width"], box["height"]) for box in controls) >= FINGERTIP


@pytest.mark.parametrize("name", ["finding", "wrap", "leak"])
def test_twins_and_routes_mark_their_difference(
    page: Page, folder: Path, name: str
) -> None:
    page.goto(f"file://{folder}/{name}.html")
    marks, edges = boxes(page, ".mark"), boxes(page, ".still:has(.mark) .edge")
    for mark, edge in zip(marks, edges, strict=True):
        assert contains(edge, centre(mark))
    for twin in page.locator(".twin").all():
        failing, passing = twin.locator(".still").all()
        assert failing.inner_html() != passing.inner_html()
        top = "still => still.getBoundingClientRect().top"
        assert failing.evaluate(top) == passing.evaluate(top)
        assert twin.locator(".mark").count() == 2
    for route in page.locator(".routes > div").all():
        assert route.locator(".mark").count() == 1
        for arrows in route.locator(".arrows").all():
            assert arrows.evaluate("path => path.getTotalLength()") > 0


def test_a_sequence_is_drawn_with_its_failing_maze_labelled(
    page: Page, folder: Path
) -> None:
    page.goto(f"file://{folder}/leak.html")
    first, second = page.locator(".sequence figure").all_inner_texts()
    assert "Maze 1\n" in first and "Maze 2 fails" in second


@pytest.mark.parametrize("name", ["longest", "cluster"])
def test_a_large_maze_keeps_its_tokens_apart_and_its_walker_in_sight(
    page: Page, folder: Path, name: str
) -> None:
    page.goto(f"file://{folder}/{name}.html")
    tokens = boxes(page, ".board .token > :first-child")
    assert min(token["width"] for token in tokens) >= 9
    assert not [pair for pair in combinations(tokens, 2) if overlap(*pair)]
    [edge], [ring] = boxes(page, ".board .edge"), boxes(page, ".board circle.walker")
    assert all(contains(edge, centre(token)) for token in tokens)
    assert ring["width"] >= 18
    [crosshair] = boxes(page, ".crosshair")
    assert centre(crosshair) == pytest.approx(centre(ring), abs=1)
    [start] = boxes(page, '.closeup [data-cell="K"] .place')
    assert centre(start) == pytest.approx(centre(*boxes(page, ".closeup")), abs=1)


@pytest.mark.parametrize(
    ("name", "size", "numbers"),
    [("finding", 3, [1, 2, 3]), ("longest", 100, [1, *range(10, 101, 10)])],
)
def test_numbers_stand_at_their_rows_and_columns(
    page: Page, folder: Path, name: str, size: int, numbers: list[int]
) -> None:
    page.goto(f"file://{folder}/{name}.html")
    [floor] = boxes(page, ".board .floor")
    cell = floor["width"] / size
    for axis, (kind, start) in enumerate(
        [("columns", floor["x"]), ("rows", floor["y"])]
    ):
        selector = f".board .{kind} text"
        assert page.locator(selector).all_text_contents() == list(map(str, numbers))
        lines = [
            (centre(box)[axis] - start) // cell + 1 for box in boxes(page, selector)
        ]
        assert lines == numbers


def test_an_impossible_maze_says_nothing_of_a_route(page: Page, folder: Path) -> None:
    page.goto(f"file://{folder}/hostile.html")
    for stage in page.locator(".stage:has(.reach)").all_inner_texts():
        assert "can be reached from K" in stage
        assert not [
            word for word in ("route", "walker", "dead", "held") if word in stage
        ]
    assert boxes(page, ".reach")[0]["width"] > 0


def test_the_index_leads_to_a_finding(page: Page, folder: Path) -> None:
    page.goto(f"file://{folder}/index.html")
    page.locator("tr", has_text="fault:rows-join").get_by_role("link").click()
    page.wait_for_url("**/report.html")
    assert page.title().startswith("fault:rows-join")
