// play.html: the widget, and the files and assignments that only the page can fetch for it.
/* global Widget, closest, part, startEngine */
"use strict";

(async () => {
  const root = part(document, "#playground", HTMLElement);
  const chooser = part(document, "#pattern-file", HTMLInputElement);
  const course = await startEngine([root]);
  if (!course) return;
  const { assignments } = window.lifeteachCourse;
  const widget = new Widget(root, course.play(), {
    assignments: assignments.map(({ title }) => title),
  });

  /** `play.html#glider` opens with that pattern. */
  function followLink() {
    const name = location.hash.slice(1).replace(/%3a/i, ":");
    if (name && !document.getElementById(name)) widget.act({ pattern: name });
  }

  /** @param {string} rle */
  function save(rle) {
    const link = document.createElement("a");
    link.href = `data:application/octet-stream,${encodeURIComponent(rle)}`;
    link.download = "start.rle";
    link.click();
  }

  root.addEventListener("click", (event) => {
    const button = closest(event, "button");
    if (!(button instanceof HTMLButtonElement)) return;
    const index = button.dataset.assignment;
    if (index) widget.act({ assignment: assignments[Number(index)].toml });
    if ("open" in button.dataset) chooser.click();
    if ("save" in button.dataset) save(button.value);
  });
  root.addEventListener("change", (event) => {
    // Large cells overflow the page, and a pattern is in the middle.
    const frame = closest(event, "[data-option=zoomed]") && root.querySelector(".fitted");
    if (frame) frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
  });
  chooser.addEventListener("change", () => {
    // Unlike `Blob.text`, a FileReader follows a byte order mark, as the command line does.
    const [file, reader] = [chooser.files?.[0], new FileReader()];
    reader.addEventListener("load", () => widget.act({ file: reader.result }));
    if (file) reader.readAsText(file.slice(0, course.bytesToRead()));
    chooser.value = "";
  });
  window.addEventListener("hashchange", followLink);
  widget.act({ pattern: "r-pentomino" });
  followLink();
})();
