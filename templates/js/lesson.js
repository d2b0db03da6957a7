// Turns a lesson's static figures into widgets, and follows a link to a step.
/* global Widget, copyOf, startEngine */
"use strict";

(async () => {
  const figures = [...document.querySelectorAll("[data-widget]")];
  const course = await startEngine(figures);
  // Prose that names a widget's buttons is hidden until there are some.
  if (course) document.querySelectorAll(".if-live").forEach((words) => words.removeAttribute("hidden"));
  /** @type {Map<Element, Widget | null>} */
  const widgets = new Map();

  /**
   * The static figure stays, for printing.
   * @param {Element} figure
   */
  function enhance(figure) {
    if (!course || widgets.has(figure)) return widgets.get(figure);
    const kind = figure.getAttribute("data-widget") === "predict" ? "predict" : "debugger";
    try {
      const model = course[kind](figure.getAttribute("data-config") ?? "");
      const root = figure.appendChild(document.createElement("div"));
      root.className = `widget ${kind}`;
      // A click on any part of it lets the keys work.
      root.tabIndex = -1;
      figure.classList.add("live");
      widgets.set(figure, new Widget(root, model, { id: figure.id }));
    } catch (error) {
      widgets.set(figure, null);
      figure.append(copyOf("broken", error));
    }
    return widgets.get(figure);
  }

  /** A folded figure waits, since each replay has to check its output first. */
  function enhanceUnfolded() {
    figures.filter((figure) => !figure.closest("details:not([open])")).forEach(enhance);
  }

  /** A link to a step is `#id@generation.step.counting`. */
  function followLink() {
    const [, id, position] = /^#(.+)(?:@|%40)(\d{1,9}\.\d{1,9}\.\d)$/.exec(location.hash) ?? [];
    const figure = figures.find((one) => [one.id, encodeURI(one.id)].includes(id));
    if (!figure) return;
    for (let fold = figure.closest("details:not([open])"); fold; fold = fold.closest("details:not([open])")) {
      fold.setAttribute("open", "");
    }
    enhanceUnfolded();
    const widget = figure.matches("[data-widget=debugger]") ? widgets.get(figure) : null;
    widget?.act({ position: position.split(".").map(Number) });
    widget?.root.focus({ preventScroll: true });
    figure.scrollIntoView();
  }

  enhanceUnfolded();
  followLink();
  document.addEventListener("toggle", enhanceUnfolded, { capture: true });
  window.addEventListener("hashchange", followLink);
})();
