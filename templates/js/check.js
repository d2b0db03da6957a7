// check.html: takes an output that is chosen, dropped or pasted, and checks it at once.
/* global closest, copyOf, part, showReport, startEngine */
"use strict";

(() => {
  const chooser = part(document, "#file", HTMLInputElement);
  const picker = part(document, "#assignment", HTMLSelectElement);
  const text = part(document, "#text", HTMLTextAreaElement);
  const symbols = ["#alive", "#dead"].map((id) => part(document, id, HTMLInputElement));
  const status = part(document, "#status", HTMLElement);
  const result = part(document, "#result", HTMLElement);
  const engine = startEngine([result]);

  /** @type {{ name: string, bytes: Uint8Array } | undefined} */
  let output;
  /** @type {Checked | undefined} */
  let checked;
  /** @type {File | undefined} The last file given. A slower, earlier one must not replace it. */
  let latest;

  /** @param {string} words */
  const announce = (words) => (status.textContent = words);

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    latest = file;
    const course = await engine;
    if (!course) return;
    result.replaceChildren(copyOf("busy"));
    announce(result.innerText);
    const read = await file.slice(0, course.bytesToRead()).arrayBuffer().catch(String);
    if (latest !== file) return;
    if (typeof read === "string") {
      output = undefined;
      result.replaceChildren(copyOf("unopened", read));
      announce(result.innerText);
      return;
    }
    output = { name: file.name, bytes: new Uint8Array(read) };
    await check();
    result.querySelector(".report-head")?.scrollIntoView({ block: "start" });
  }

  async function check() {
    const course = await engine;
    const assignment = window.lifeteachCourse.assignments[picker.selectedIndex];
    if (!course || !output) return;
    try {
      checked?.free();
      checked = undefined;
      checked = course.check(output.bytes, assignment.toml, symbols[0].value, symbols[1].value);
      const report = showReport(result, checked, output.name, announce);
      const summary = report.querySelectorAll(".verdict, .headline, .cause-title");
      announce([...summary].map((line) => line.textContent).join(". "));
      if (report.textContent?.match(/--alive|--dead/)) {
        part(document, "#symbols", HTMLDetailsElement).open = true;
      }
    } catch (error) {
      result.replaceChildren(copyOf("broken", error));
    }
  }

  const takeText = () => take(new File([text.value], "pasted text"));

  chooser.addEventListener("change", () => {
    take(chooser.files?.[0]);
    // Otherwise the same file, run again and chosen again, would be no change.
    chooser.value = "";
  });
  picker.addEventListener("change", check);
  symbols.forEach((field) => field.addEventListener("change", check));
  part(document, "#check-again", HTMLElement).addEventListener("click", check);
  part(document, "#check-text", HTMLElement).addEventListener("click", takeText);

  document.addEventListener("paste", (event) => {
    if (closest(event, "textarea, input:not([type=file])")) return;
    const file = event.clipboardData?.files[0];
    const pasted = event.clipboardData?.getData("text");
    if (!pasted) return void take(file);
    text.value = pasted;
    takeText();
  });

  /** @param {DragEvent} event */
  const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take(event.dataTransfer?.files[0]);
    });
  }

  // A file may have been chosen while the scripts were still on their way.
  take(chooser.files?.[0]);
})();
