"use strict";

const COMPASS = { N: [-1, 0, "north"], S: [1, 0, "south"], W: [0, -1, "west"], E: [0, 1, "east"] };
const CLOSEUP_CELLS = 11;
const CROWD = 40;

// One frame for each minute. A fight takes two: stepping in, and the kill.
function framesOf({ size, start, moves, events }) {
  let frame = { row: Math.floor(start / size), column: start % size, keys: [], kills: [], legStart: 0, deed: "At the start." };
  const frames = [frame];
  const add = (change) => frames.push((frame = { ...frame, isEvent: false, ...change }));
  [...moves].forEach((move, step) => {
    const [down, right, name] = COMPASS[move];
    const row = frame.row + down, column = frame.column + right, cell = row * size + column;
    const went = `Step ${name} to (${row + 1}, ${column + 1})`;
    const legStart = events[step - 1] === "t" ? frames.length - 1 : frame.legStart;
    const moved = { row, column, legStart, deed: `${went}.` };
    if (events[step] === "k") {
      add({ ...moved, deed: `${went}, onto a live snake.` });
      add({ kills: [...frame.kills, cell], isEvent: true, deed: "Kill the snake." });
    } else if (events[step] === "d") {
      add({ ...moved, isEvent: true, deed: `${went}: this snake is dead, so the revisit is free.` });
    } else if (events[step] === "t") {
      add({ ...moved, keys: [...frame.keys, cell], isEvent: true, deed: `${went} and take key ${frame.keys.length + 1}.` });
    } else {
      add(step === moves.length - 1 ? { ...moved, isEvent: true, deed: `${went}: the goal.` } : moved);
    }
  });
  return frames;
}

// Returns the handler for the keyboard.
function animate(exhibit, player) {
  const part = (selector) => exhibit.querySelector(selector);
  const frames = framesOf(player.dataset);
  const slider = part("input");
  const items = exhibit.querySelectorAll(".item");
  const points = (some) => some.map(({ row, column }) => `${column + 0.5},${row + 0.5}`).join(" ");

  function show(wanted) {
    slider.value = wanted;
    const minute = slider.valueAsNumber, frame = frames[minute];
    part(".trail").setAttribute("points", points(frames.slice(frame.legStart, minute + 1)));
    part(".walker").setAttribute("cx", frame.column + 0.5);
    part(".walker").setAttribute("cy", frame.row + 0.5);
    const corner = (line) => line + 0.5 - CLOSEUP_CELLS / 2;
    part(".closeup")?.setAttribute("viewBox", `${corner(frame.column)} ${corner(frame.row)} ${CLOSEUP_CELLS} ${CLOSEUP_CELLS}`);
    const done = [...frame.keys, ...frame.kills];
    items.forEach((item) => item.classList.toggle("done", done.includes(Number(item.dataset.index))));
    part(".minute").textContent = `Minute ${minute} of ${frames.length - 1}.`;
    part(".deed").textContent = frame.deed;
    part(".keys").textContent = frame.keys.map((_, kind) => kind + 1).join(", ") || "none";
    part(".kills").textContent = frame.kills.length || "none";
  }

  part(".route").setAttribute("points", points(frames));
  slider.addEventListener("input", () => show(slider.value));
  part(".back").addEventListener("click", () => show(slider.valueAsNumber - 1));
  part(".forward").addEventListener("click", () => show(slider.valueAsNumber + 1));
  exhibit.querySelectorAll("[data-minute]").forEach((leg) => leg.addEventListener("click", () => show(leg.dataset.minute)));
  show(0);

  return (event) => {
    const now = slider.valueAsNumber;
    const next = frames.findIndex((frame, minute) => minute > now && frame.isEvent);
    const target = {
      ArrowLeft: now - 1,
      ArrowRight: now + 1,
      Home: 0,
      End: frames.length - 1,
      PageUp: frames.findLastIndex((frame, minute) => minute < now && frame.isEvent),
      PageDown: next < 0 ? now : next,
    }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("textarea")) return;
    event.preventDefault();
    show(target);
  };
}

// The keyboard steers the maze that was touched last.
let steer;
for (const exhibit of document.querySelectorAll(".exhibit")) {
  exhibit.querySelector(".board").classList.toggle("crowded", exhibit.querySelectorAll(".item").length > CROWD);
  exhibit.querySelector(".copy").addEventListener("click", () => {
    const input = exhibit.querySelector("textarea");
    input.select();
    navigator.clipboard?.writeText(input.value);
  });
  const player = exhibit.querySelector(".player");
  if (!player) continue;
  const handler = animate(exhibit, player);
  steer ??= handler;
  for (const touch of ["focusin", "pointerdown"]) exhibit.addEventListener(touch, () => (steer = handler));
}
document.addEventListener("keydown", (event) => steer?.(event));
