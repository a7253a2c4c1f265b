"""Times steps late in the route of each page given: from a key press until the frame after its drawing."""

import shutil
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

STEPS = 15
TWO_FRAMES = (
    "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
)

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for name in sys.argv[1:]:
        page = browser.new_page(viewport={"width": 1150, "height": 900})
        page.goto(Path(name).resolve().as_uri())
        times = []
        for key in ["End"] + ["ArrowLeft"] * STEPS:
            start = time.perf_counter()
            page.keyboard.press(key)
            page.evaluate(TWO_FRAMES)
            times.append((time.perf_counter() - start) * 1000)
        steps = times[1:]
        print(
            f"{name}: median {statistics.median(steps):.0f} ms, {min(steps):.0f} to {max(steps):.0f}"
        )
        page.close()
