// The report on check.html: any cell can be asked why, and the mistake can be replayed.
/* global Widget, cellOf, closest, part, prepareBoards */
/* exported showReport */
"use strict";

/**
 * @param {HTMLElement} place
 * @param {Checked} checked
 * @param {string} file
 * @param {(text: string) => void} announce
 */
function showReport(place, checked, file, announce) {
  // The module has escaped all that came from the student's file.
  place.innerHTML = checked.report(file);
  const report = part(place, "[data-verdict]", HTMLElement);
  if (place.querySelector(".why")) offerWhy(place, report, checked, announce);
  if (place.querySelector(".watch")) offerReplay(place, report, checked);
  return report;
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} report
 * @param {Checked} checked
 * @param {(text: string) => void} announce
 */
function offerWhy(place, report, checked, announce) {
  const why = part(place, ".why", HTMLDetailsElement);
  const answer = part(why, ".answer", HTMLElement);
  const fields = [...why.querySelectorAll("input")];

  function ask() {
    const [row, col, generation] = fields.map((field) => field.valueAsNumber);
    try {
      answer.innerHTML = checked.explain(row, col, generation);
    } catch (refusal) {
      answer.textContent = String(refusal);
    }
    why.open = true;
    const told = [...answer.querySelectorAll("p:not(.sum)")].map((line) => line.textContent);
    announce(told.join(" ") || answer.innerText);
    report.querySelectorAll(".asked").forEach((cell) => cell.classList.remove("asked"));
    for (const table of report.querySelectorAll(`.board[data-generation="${generation}"]`)) {
      const column = table.querySelector(`[data-col="${col}"]`);
      if (!(column instanceof HTMLTableCellElement)) continue;
      table.querySelector(`[data-row="${row}"]`)?.children[column.cellIndex].classList.add("asked");
    }
  }

  report.querySelectorAll(".board.yours").forEach((board) => board.setAttribute("role", "grid"));
  prepareBoards(report);
  const before = report.querySelector(".worked-cell") ?? report.querySelector(".comparison");
  (before ?? report.lastElementChild)?.after(why);
  why.addEventListener("submit", (event) => {
    event.preventDefault();
    ask();
  });
  report.addEventListener("click", (event) => {
    const [cell, comparison] = [cellOf(event), closest(event, ".comparison")];
    const generation = closest(event, "[data-generation]")?.dataset.generation;
    if (!cell || !comparison || !generation) return;
    [...cell, generation].forEach((number, index) => (fields[index].value = String(number)));
    // The answer comes to the board that was clicked, which must not move under the pointer.
    const top = comparison.getBoundingClientRect().top;
    (comparison.parentElement === report ? (before ?? comparison) : comparison).after(why);
    ask();
    window.scrollBy(0, comparison.getBoundingClientRect().top - top);
    if (event.detail > 0) answer.querySelector(".headline")?.scrollIntoView({ block: "nearest" });
  });
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} report
 * @param {Checked} checked
 */
function offerReplay(place, report, checked) {
  const watch = part(place, ".watch", HTMLElement);
  const panel = part(place, ".replay", HTMLElement);
  const before = [...report.querySelectorAll(":scope > :is(.cause, .caveat)")].pop();
  (before ?? report.lastElementChild)?.after(watch);
  /** @type {Widget | undefined} */
  let widget;
  part(watch, "button", HTMLElement).addEventListener("click", () => {
    panel.hidden = false;
    widget ??= new Widget(part(panel, ".widget", HTMLElement), checked.replay());
    widget.root.focus({ preventScroll: true });
    panel.scrollIntoView();
  });
}
