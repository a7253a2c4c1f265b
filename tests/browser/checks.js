// Appended to a page by `.ci/browser`: steps through each route, and writes the outcome into the title.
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
  expect(document.querySelector(".exhibit"), "there is a maze");
  expect(!document.querySelector("img"), "a solver's text made no element");
  expect(document.documentElement.scrollWidth <= window.innerWidth, "nothing overflows sideways");
  document.title = problems.length ? `failed: ${problems.join("; ")}` : "all checks passed";
}
