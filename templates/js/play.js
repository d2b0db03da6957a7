// play.html: the widget, and what only the page can do for it: files, the address and the fate.
/* global Background, Widget, closest, part, startEngine */
"use strict";

/** For this many milliseconds the old fate stays, so that drawing does not make the page flicker. */
const FATE_PATIENCE = 250;

(async () => {
  const root = part(document, "#playground", HTMLElement);
  const chooser = part(document, "#pattern-file", HTMLInputElement);
  const course = await startEngine([root]);
  if (!course) return;
  const { assignments } = window.lifeteachCourse;
  // Running such a start would show the boards that its instructor withholds.
  const offered = assignments.filter(({ limited }) => !limited);
  const model = course.play();
  model.act(JSON.stringify({ pattern: "r-pentomino" }));
  model.act(JSON.stringify({ begin: linked() }));
  const widget = new Widget(root, model, { assignments: offered.map(({ title }) => title), fate: "known" });
  const background = new Background();

  /** The setup, in the form of an address, that the address bar stands for. */
  let kept = model.address();
  /** @type {string | undefined} The setup whose fate was last asked for. */
  let asked;
  let pointerIsDown = false;

  /** What the address says of the start. A link to a part of the page says nothing. */
  function linked() {
    const fragment = location.hash.slice(1);
    if (document.getElementById(fragment)) return "";
    return fragment.replace(/%([2-7][0-9a-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  }

  /** A stroke counts when it ends: browsers limit how often the address may change. */
  function followSetup() {
    if (pointerIsDown) return;
    const address = model.address();
    if (asked !== address) findFate();
    if (kept !== address) history.replaceState(null, "", `#${address}`);
    kept = address;
  }

  /** @param {"slow" | "stopped" | "known"} status */
  function showFate(status) {
    if (status !== "slow") delete root.dataset.awaitsFate;
    widget.options.fate = status;
    widget.draw();
  }

  async function findFate() {
    const address = (asked = model.address());
    background.stop();
    root.dataset.awaitsFate = "";
    if (widget.options.fate === "stopped") showFate("slow");
    const patience = setTimeout(() => showFate("slow"), FATE_PATIENCE);
    try {
      widget.send({ fate: JSON.parse(await background.call("course", "fate", [address])) });
      showFate("known");
    } catch (error) {
      if (error === Background.STOPPED) return;
      background.reset();
      showFate("stopped");
    } finally {
      clearTimeout(patience);
    }
  }

  /** @param {string} rle */
  function save(rle) {
    const link = document.createElement("a");
    link.href = `data:application/octet-stream,${encodeURIComponent(rle)}`;
    link.download = "start.rle";
    link.click();
  }

  root.addEventListener("drawn", followSetup);
  root.addEventListener("pointerdown", (event) => (pointerIsDown = Boolean(closest(event, ".canvas"))));
  for (const type of ["pointerup", "pointercancel"]) {
    window.addEventListener(type, () => {
      pointerIsDown = false;
      followSetup();
    });
  }
  root.addEventListener("click", (event) => {
    const button = closest(event, "button");
    if (!(button instanceof HTMLButtonElement)) return;
    const { assignment, fate } = button.dataset;
    if (assignment) widget.act({ assignment: offered[Number(assignment)].toml });
    if ("open" in button.dataset) chooser.click();
    if ("save" in button.dataset) save(button.value);
    // One button stops the work and starts it again, so a double click must not do both.
    if (fate === "find" && event.detail < 2) findFate();
    if (fate === "stop" && event.detail < 2) {
      background.stop();
      showFate("stopped");
    }
  });
  root.addEventListener("change", (event) => {
    // Large cells overflow the page, and a pattern is in the middle.
    if (!closest(event, "[data-option=zoomed]")) return;
    root.addEventListener("drawn", () => {
      const frame = root.querySelector(".fitted");
      if (frame) frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
    }, { once: true });
  }, { capture: true });
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || closest(event, "[type=text]")) return;
    event.preventDefault();
    widget.act(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  chooser.addEventListener("change", () => {
    // Unlike `Blob.text`, a FileReader follows a byte order mark, as the command line does.
    const [file, reader] = [chooser.files?.[0], new FileReader()];
    reader.addEventListener("load", () => widget.act({ file: reader.result }));
    if (file) reader.readAsText(file.slice(0, course.patternBytesToRead()));
    chooser.value = "";
  });
  window.addEventListener("hashchange", () => {
    if (linked()) widget.act({ link: linked() });
    kept = linked() ? model.address() : undefined;
    followSetup();
  });
})();
