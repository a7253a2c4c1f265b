// Appended to a page by `.ci/browser`: steps through each route, and writes the outcome into the title.
// `wantedParts` lists the selectors that this page must match.
{
  const problems = [];
  const expect = (holds, what) => holds || problems.push(what);
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));

  for (const exhibit of document.querySelectorAll(".exhibit")) {
    const text = (selector) => exhibit.querySelector(selector).textContent;
    const answer = text("td");
    expect(exhibit.querySelector("textarea").value.trimEnd().endsWith("0 0"), "the input can be copied");
    if (answer === "impossible") {
      expect(exhibit.querySelector(".reach").getBBox().width > 0, "the reachable floor is drawn");
      continue;
    }
    exhibit.dispatchEvent(new Event("pointerdown"));
    const slider = exhibit.querySelector("input");
    press("End");
    expect(text(".minute") === `Minute ${answer} of ${answer}.`, "the route takes as long as the answer");
    const walker = exhibit.querySelector(".walker");
    const standsOn = Math.floor(walker.getAttribute("cy")) * exhibit.querySelector(".player").dataset.size + Math.floor(walker.getAttribute("cx"));
    expect(standsOn === Number(exhibit.querySelector('[data-cell="T"]').dataset.index), "the route ends on T");
    expect((Number(text(".kills")) || 0) === exhibit.querySelectorAll('.done[data-cell="S"]').length, "dead snakes are marked");
    press("ArrowLeft");
    expect(slider.valueAsNumber === answer - 1, "the left arrow steps back");
    slider.value = 0;
    slider.dispatchEvent(new Event("input"));
    expect(text(".keys") === "none" && text(".kills") === "none", "the slider goes back to the start");
    press("PageDown");
    expect(/Kill|take key|goal/.test(text(".deed")), "Page Down jumps to an event");
    press("PageDown");
  }
  const tokens = (still) => [...still.querySelectorAll(".item")].map(({ dataset }) => dataset.index + dataset.cell).join();
  const drawing = (still) => still.querySelector(".wall").getAttribute("d") + tokens(still);
  const isInside = (mark) => {
    const inner = mark.getBoundingClientRect(), outer = mark.ownerSVGElement.getBoundingClientRect();
    const x = inner.x + inner.width / 2, y = inner.y + inner.height / 2;
    return inner.width + inner.height > 0 && x > outer.left && x < outer.right && y > outer.top && y < outer.bottom;
  };
  expect([...document.querySelectorAll(".mark")].every(isInside), "every mark is in view");
  for (const twin of document.querySelectorAll(".twin")) {
    const [failing, passing] = twin.querySelectorAll(".still");
    expect(drawing(failing) !== drawing(passing), "a twin differs from the counterexample");
    expect(failing.getBoundingClientRect().top === passing.getBoundingClientRect().top, "a twin stands beside it");
    expect(twin.querySelectorAll(".mark").length === 2, "the difference is marked in both");
  }
  for (const route of document.querySelectorAll(".routes > div")) {
    expect(route.querySelectorAll(".mark").length === 1, "each route shows where they part");
    expect([...route.querySelectorAll(".arrows")].every((arrows) => arrows.getTotalLength() > 0), "each leg is drawn");
  }
  for (const selector of wantedParts) expect(document.querySelector(selector), `the page has ${selector}`);
  expect(document.querySelector(".exhibit"), "there is a maze");
  expect(!document.querySelector("img"), "a solver's text made no element");
  expect(document.documentElement.scrollWidth <= window.innerWidth, "nothing overflows sideways");
  document.title = problems.length ? `failed: ${problems.join("; ")}` : "all checks passed";
}
