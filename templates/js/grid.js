// Boards as keyboard grids: one tab stop each, arrows to move, and Enter or Space to click.
/* global closest */
/* exported prepareBoards, cellOf */
"use strict";

/**
 * Gives each grid below `root` its one tab stop, and tells the stylesheet how wide boards are.
 * @param {Element} root
 */
function prepareBoards(root) {
  for (const table of root.querySelectorAll("table")) {
    table.style.setProperty("--cols", String(table.rows[0].cells.length));
    if (table.getAttribute("role") !== "grid" || table.contains(document.activeElement)) continue;
    const stop = ["td.focus", "td[tabindex]", "td.was-alive, td.alive", "tbody td"]
      .map((selector) => table.querySelector(selector))
      .find((cell) => cell);
    if (stop instanceof HTMLElement) makeTabStop(stop);
  }
}

/**
 * The `[row, column]` of the cell in which an event happened, if it did in one.
 * @param {Event} event
 * @returns {[number, number] | null}
 */
function cellOf(event) {
  const cell = closest(event, ".board:not(.neighborhood) tr[data-row] > td");
  if (!(cell instanceof HTMLTableCellElement)) return null;
  const column = cell.closest("table")?.rows[0].cells[cell.cellIndex];
  return [Number(cell.parentElement?.dataset.row), Number(column?.dataset.col)];
}

/** @param {HTMLElement} cell */
function makeTabStop(cell) {
  const old = cell.closest("table")?.querySelector("td[tabindex]");
  cell.tabIndex = 0;
  if (old !== cell) old?.removeAttribute("tabindex");
}

/**
 * How far a key moves, as `[down, right]`.
 * @param {KeyboardEvent} event
 */
function moveOf({ key, ctrlKey }) {
  /** @type {Record<string, [number, number] | undefined>} */
  const moves = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-5, 0],
    PageDown: [5, 0],
    Home: [ctrlKey ? -Infinity : 0, -Infinity],
    End: [ctrlKey ? Infinity : 0, Infinity],
  };
  return moves[key];
}

/**
 * The item that lies `by` further on. The first item is a ruler, and is never reached.
 * @template {Element} T
 * @param {HTMLCollectionOf<T>} items
 * @param {number} index
 * @param {number} by
 */
function further(items, index, by) {
  return items[Math.max(1, Math.min(items.length - 1, index + by))];
}

// It captures, so that a widget's own keys come second.
document.addEventListener("keydown", (event) => {
  const cell = closest(event, "[role=grid] td");
  const [row, table] = [cell?.closest("tr"), cell?.closest("table")];
  if (!(cell instanceof HTMLTableCellElement) || !row || !table) return;
  if (event.altKey || event.metaKey) return;
  const move = moveOf(event);
  if (move) {
    const next = further(further(table.rows, row.rowIndex, move[0]).cells, cell.cellIndex, move[1]);
    makeTabStop(next);
    next.focus();
  } else if (event.key === "Enter" || event.key === " ") {
    cell.click();
  } else {
    return;
  }
  event.preventDefault();
}, { capture: true });

document.addEventListener("pointerdown", (event) => {
  const cell = closest(event, "[role=grid] tbody td");
  if (cell) makeTabStop(cell);
});
