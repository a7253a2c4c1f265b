// How much of a board has to be on the screen for the keys to steer it.
const IN_VIEW = 0.5;

function offerInput(offer) {
  const bytes = JSON.parse(offer.dataset.bytes), text = offer.querySelector("textarea"), note = offer.querySelector(".copied");
  offer.querySelector("[download]").href = URL.createObjectURL(new Blob([bytes]));
  offer.querySelector(".copy").addEventListener("click", async () => {
    note.textContent = "";
    try {
      await navigator.clipboard.writeText(bytes);
      note.textContent = `✓ Copied ${bytes.length} bytes.`;
    } catch {
      note.textContent = "✗ The browser refused to copy. Download it instead.";
    }
  });
  // The text area itself has lost any carriage returns.
  text.addEventListener("copy", (event) => {
    if (text.selectionEnd - text.selectionStart < text.value.length) return;
    event.clipboardData.setData("text/plain", bytes);
    event.preventDefault();
  });
}

function shareInView(player) {
  const { top, bottom, height } = player.part(".board").getBoundingClientRect();
  return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
}

function followLink() {
  const [, id, minute] = location.hash.match(/^#(.+)-minute-(\d+)$/) ?? [];
  players.find((player) => player.exhibit.id === id)?.reveal(minute);
}

document.querySelectorAll(".offer").forEach(offerInput);
const players = [...document.querySelectorAll(".exhibit:has(.player)")].map((exhibit) => new Player(exhibit));

let touched;
for (const player of players) {
  for (const touch of ["focusin", "pointerdown"]) player.exhibit.addEventListener(touch, () => (touched = player));
  // A focused slider would keep the keys for itself, wherever the page has scrolled to.
  new IntersectionObserver((changes) => changes.at(-1).isIntersecting || player.slider.blur()).observe(player.slider);
}

// Of the mazes in view, the keys steer the one that was touched last. A key that moves no walker scrolls as usual.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target.matches("textarea")) return;
  const inView = players.filter((player) => shareInView(player) >= IN_VIEW || player.slider === event.target);
  const steered = inView.includes(touched) ? touched : inView.sort((first, second) => shareInView(second) - shareInView(first))[0];
  if (steered?.press(event.key)) event.preventDefault();
});

followLink();
addEventListener("hashchange", followLink);
// After Back, the browser puts the sliders where they were.
addEventListener("pageshow", () => players.forEach((player) => player.draw()));
