"use strict";

const COMPASS = { N: [-1, 0, "north"], S: [1, 0, "south"], W: [0, -1, "west"], E: [0, 1, "east"] };
// How many cells the close-up shows on each side of the walker.
const CLOSEUP_REACH = 4;
// The trail is drawn in pieces of this many minutes, so that a step redraws only one.
const PIECE_MINUTES = 64;

const centre = ({ row, column }) => `${column + 0.5},${row + 0.5}`;

// One frame for each minute. A fight takes two: stepping in, and the kill.
function framesOf({ size, start, moves, events }) {
  let frame = { row: Math.floor(start / size), column: start % size, keys: [], kills: [], legStart: 0, deed: "At the start." };
  const frames = [frame];
  const add = (change) => frames.push((frame = { ...frame, ...change }));
  [...moves].forEach((move, step) => {
    const [down, right, name] = COMPASS[move];
    const row = frame.row + down, column = frame.column + right, cell = row * size + column;
    const went = `Step ${name} to (${row + 1}, ${column + 1})`;
    const legStart = events[step - 1] === "t" ? frames.length - 1 : frame.legStart;
    const moved = { row, column, legStart, deed: `${went}.` };
    if (events[step] === "k") {
      add({ ...moved, deed: `${went}, onto a live snake.` });
      add({ kills: [...frame.kills, cell], deed: "Kill the snake." });
    } else if (events[step] === "d") {
      add({ ...moved, deed: `${went}: this snake is dead, so the revisit is free.` });
    } else if (events[step] === "t") {
      add({ ...moved, keys: [...frame.keys, cell], deed: `${went} and take key ${frame.keys.length + 1}.` });
    } else {
      add(step === moves.length - 1 ? { ...moved, deed: `${went}: the goal.` } : moved);
    }
  });
  return frames;
}

// Walks the route of one exhibit. The slider holds the minute, and everything else follows it.
class Player {
  constructor(exhibit) {
    this.exhibit = exhibit;
    this.slider = this.part("input");
    this.frames = framesOf(this.part(".player").dataset);
    this.size = Number(this.part(".player").dataset.size);
    this.items = new Map(this.parts(".item").map((item) => [Number(item.dataset.index), item]));
    this.links = this.parts("[data-minute]");

    this.slider.addEventListener("input", () => this.draw());
    for (const button of this.parts("[data-key]")) button.addEventListener("click", () => this.press(button.dataset.key));
    for (const link of this.links) {
      link.addEventListener("click", (event) => {
        // Back should leave the page, not undo each jump.
        event.preventDefault();
        history.replaceState(null, "", link.hash);
        this.reveal(link.dataset.minute);
      });
    }
    this.draw();
  }

  part(selector) {
    return this.exhibit.querySelector(selector);
  }

  parts(selector) {
    return [...this.exhibit.querySelectorAll(selector)];
  }

  // Whether the key moved the walker.
  press(key) {
    const now = this.slider.valueAsNumber, last = this.frames.length - 1;
    const events = this.links.map((link) => Number(link.dataset.minute));
    const target = {
      ArrowLeft: Math.max(now - 1, 0),
      ArrowRight: Math.min(now + 1, last),
      Home: 0,
      End: last,
      PageUp: events.findLast((minute) => minute < now) ?? 0,
      PageDown: events.find((minute) => minute > now) ?? last,
    }[key] ?? now;
    if (target !== now) this.show(target);
    return target !== now;
  }

  show(minute) {
    this.slider.value = minute;
    this.draw();
  }

  reveal(minute) {
    this.show(minute);
    this.part(".board").scrollIntoView({ block: "nearest" });
  }

  draw() {
    const minute = this.slider.valueAsNumber, frame = this.frames[minute];
    this.drawTrail(frame.legStart, minute);
    for (const walker of this.parts(".walker")) walker.setAttribute("transform", `translate(${centre(frame)})`);
    const done = [...frame.keys, ...frame.kills], everDone = [...this.frames.at(-1).keys, ...this.frames.at(-1).kills];
    for (const cell of everDone) this.items.get(cell).classList.toggle("done", done.includes(cell));
    if (this.part(".closeup")) this.drawCloseup(frame);
    for (const link of this.links) link.setAttribute("aria-current", Number(link.dataset.minute) === minute);
    this.part(".minute").textContent = `Minute ${minute} of ${this.frames.length - 1}.`;
    this.part(".deed").textContent = frame.deed;
    this.part(".keys").textContent = frame.keys.map((_, kind) => kind + 1).join(", ") || "none";
    this.part(".kills").textContent = frame.kills.length || "none";
  }

  drawTrail(first, last) {
    const count = Math.ceil((last - first) / PIECE_MINUTES);
    for (const trail of this.parts(".trail")) {
      while (trail.children.length > count) trail.lastChild.remove();
      while (trail.children.length < count) trail.insertAdjacentHTML("beforeend", "<polyline/>");
      [...trail.children].forEach((piece, number) => {
        const from = first + number * PIECE_MINUTES, to = Math.min(from + PIECE_MINUTES, last);
        if (piece.dataset.minutes === `${from}-${to}`) return;
        piece.dataset.minutes = `${from}-${to}`;
        piece.setAttribute("points", this.frames.slice(from, to + 1).map(centre).join(" "));
      });
    }
  }

  drawCloseup({ row, column }) {
    const side = 2 * CLOSEUP_REACH + 1;
    const around = (line) => Array.from({ length: side }, (_, step) => line - CLOSEUP_REACH + step).filter((near) => near >= 0 && near < this.size);
    const cells = around(row).flatMap((near) => around(column).map((beside) => near * this.size + beside));
    this.part(".nearby").replaceChildren(...cells.flatMap((cell) => this.items.get(cell)?.cloneNode(true) ?? []));
    this.part(".view").setAttribute("transform", `scale(${1 / side}) translate(${CLOSEUP_REACH - column} ${CLOSEUP_REACH - row})`);
  }
}
