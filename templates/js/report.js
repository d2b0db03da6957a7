// A report on check.html: any cell can be asked why, and the mistake can be replayed.
/* global Widget, cellOf, closest, copyOf, part, prepareBoards */
/* exported copyLines, enliven */
"use strict";

/**
 * @param {HTMLElement} place What widgets/checked.html made of one output.
 * @param {Background} background It keeps the `Submission` as "submission".
 * @param {(text: string) => void} announce
 */
function enliven(place, background, announce) {
  const output = Number(place.dataset.output);
  const report = part(place, "[data-verdict]", HTMLElement);
  const lastAlert = [...report.querySelectorAll(":scope > :is(.report-head, .alert)")].pop();
  lastAlert?.after(...place.querySelectorAll(".offer"));
  report.append(...place.querySelectorAll(".start"));
  if (place.querySelector(".why")) {
    offerWhy(place, report, (...cell) => background.call("submission", "explain", [output, ...cell]), announce);
  }
  if (place.querySelector(".watch")) offerReplay(place, report, background, output);
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} report
 * @param {(row: number, col: number, generation: number) => Promise<string>} explain
 * @param {(text: string) => void} announce
 */
function offerWhy(place, report, explain, announce) {
  const why = part(place, ".why", HTMLDetailsElement);
  const answer = part(why, ".answer", HTMLElement);
  const fields = [...why.querySelectorAll("input")];
  let questions = 0;

  /** @param {HTMLElement | null} [board] The board that was clicked, to which the answer comes. */
  async function ask(board) {
    const [row, col, generation] = fields.map((field) => field.valueAsNumber);
    const question = ++questions;
    why.dataset.busy = "";
    const [html, refusal] = await explain(row, col, generation).then((html) => [html], (error) => ["", String(error)]);
    if (question !== questions) return;
    delete why.dataset.busy;
    // The board must not move under the pointer when the answer above it leaves.
    const top = board?.getBoundingClientRect().top ?? 0;
    if (board) placeBelow(board);
    if (html) answer.innerHTML = html;
    else answer.textContent = refusal;
    why.open = true;
    if (board) window.scrollBy(0, board.getBoundingClientRect().top - top);
    (answer.querySelector(".headline") ?? answer).scrollIntoView({ block: "nearest" });
    const told = [...answer.querySelectorAll("p:not(.sum)")].map((line) => line.textContent);
    announce(told.join(" ") || answer.innerText);
    markAsked(report, row, col, generation);
  }

  /** @param {HTMLElement} board */
  function placeBelow(board) {
    const [comparison, next] = [board.closest(".comparison"), board.parentElement?.querySelector(".board-frame + .board-frame, .why + .board-frame")];
    // On a narrow screen the right board stands below, and would push the answer out of view.
    const isStacked = next && next.getBoundingClientRect().top >= board.getBoundingClientRect().bottom;
    if (isStacked) board.after(why);
    else (comparison?.parentElement === report ? before : comparison)?.after(why);
  }

  report.querySelectorAll(".board.yours").forEach((board) => board.setAttribute("role", "grid"));
  prepareBoards(report);
  const before = report.querySelector(".worked-cell") ?? report.querySelector(".comparison") ?? report.lastElementChild;
  before?.after(why);
  why.addEventListener("submit", (event) => {
    event.preventDefault();
    ask();
  });
  report.addEventListener("click", (event) => {
    const [cell, board] = [cellOf(event), closest(event, ".comparison .board-frame")];
    const generation = closest(event, "[data-generation]")?.dataset.generation;
    if (!cell || !board || !generation) return;
    [...cell, generation].forEach((number, index) => (fields[index].value = String(number)));
    ask(board);
  });
}

/**
 * @param {HTMLElement} report
 * @param {number} row
 * @param {number} col
 * @param {number} generation
 */
function markAsked(report, row, col, generation) {
  report.querySelectorAll(".asked").forEach((cell) => cell.classList.remove("asked"));
  for (const table of report.querySelectorAll(`.board[data-generation="${generation}"]`)) {
    const column = table.querySelector(`[data-col="${col}"]`);
    if (!(column instanceof HTMLTableCellElement)) continue;
    table.querySelector(`[data-row="${row}"]`)?.children[column.cellIndex].classList.add("asked");
  }
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} report
 * @param {Background} background
 * @param {number} output
 */
function offerReplay(place, report, background, output) {
  const watch = part(place, ".watch", HTMLElement);
  const panel = part(place, ".replay", HTMLElement);
  const root = part(panel, ".widget", HTMLElement);
  const before = [...report.querySelectorAll(":scope > :is(.cause, .caveat, .unexplained)")].pop();
  (before ?? report.lastElementChild)?.after(watch);
  const replay = `replay ${output}`;
  /** @type {Model} */
  const model = {
    act: (action) => background.call(replay, "act", [action]),
    draw: (options) => background.call(replay, "draw", [options]),
  };
  /** @type {Widget | undefined} */
  let widget;
  // Each time, the replay begins anew at the wrong cell.
  part(watch, "button", HTMLElement).addEventListener("click", async () => {
    panel.hidden = false;
    widget?.pause();
    root.dataset.busy = "";
    try {
      await background.call("submission", "replay", [output], replay);
      await (widget ??= new Widget(root, model)).draw();
    } catch (error) {
      delete root.dataset.busy;
      root.replaceChildren(copyOf("broken", error));
    }
    root.focus({ preventScroll: true });
    panel.scrollIntoView();
  });
}

/**
 * Copies the lines beside `button`. Where the clipboard is closed to the page, they stay selected.
 * @param {HTMLElement} button
 */
async function copyLines(button) {
  const [lines, said] = ["pre", "[role=status]"].map((selector) => button.closest("details")?.querySelector(selector));
  if (!lines || !said) return;
  getSelection()?.selectAllChildren(lines);
  const copied = await navigator.clipboard?.writeText(lines.textContent ?? "").then(() => true, () => false);
  said.textContent = said.getAttribute(copied ? "data-copied" : "data-selected");
}
