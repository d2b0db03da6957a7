// check.html: takes outputs that are chosen, dropped or pasted, and checks them at once.
//
// A course may have its own copy of check.html from an earlier release, so this needs only the
// elements that the page has always had.
/* global Background, closest, copyLines, copyOf, enliven, part, sayNoEngine */
"use strict";

/**
 * A file, its bytes when last read, and its case if the reader had to name that.
 * @typedef {{ file: File, bytes?: Uint8Array, caseName?: string }} Output
 */

/** Browsers limit what an entry of their history holds: Firefox to 16 MB. */
const MOST_REMEMBERED = 4 << 20;

(() => {
  const chooser = part(document, "#file", HTMLInputElement);
  const picker = part(document, "#assignment", HTMLSelectElement);
  const text = part(document, "#text", HTMLTextAreaElement);
  const symbols = ["#alive", "#dead"].map((id) => part(document, id, HTMLInputElement));
  const status = part(document, "#status", HTMLElement);
  const result = part(document, "#result", HTMLElement);
  const background = new Background();
  /** @type {Promise<number | void>} Nothing, where the module cannot run. */
  const bytesToRead = background.call("course", "bytesToRead").catch((error) => sayNoEngine(result, error));

  /** @type {Output[]} */
  let outputs = [];
  /** Whether the text box, and not a file, is what the reader last gave or changed. */
  let usesText = false;
  /** The text that was last checked. */
  let checkedText = "";
  /** Counts the checks begun. A slower, earlier one must not replace a later one. */
  let checks = 0;
  /** The files that have been read once. A browser may refuse such a file after it has changed. */
  const seen = new WeakSet();

  /** @param {string} words */
  const announce = (words) => (status.textContent = words);

  /** @param {DocumentFragment} message */
  function say(message) {
    result.replaceChildren(message);
    announce(result.querySelector("p")?.textContent ?? "");
  }

  /** @param {File[]} files None stands for the text box. */
  async function take(files) {
    // Symbols that were named for one output say nothing about the next.
    const isSame = files.length === 0 && text.value === checkedText;
    if (outputs.length > 0 && !isSame) symbols.forEach((field) => (field.value = ""));
    usesText = files.length === 0;
    if (!usesText) [outputs, checkedText] = [files.map((file) => ({ file })), ""];
    if (await checkAgain()) showReport();
  }

  const showReport = () => result.querySelector(".report-head")?.scrollIntoView({ block: "start" });

  /** @param {string} [caseName] */
  const typedIn = (caseName) => ({ file: new File([text.value], "pasted text"), caseName });

  /** Checks what the files or the text box hold now. */
  function checkAgain() {
    if (usesText) {
      const caseName = text.value === checkedText ? outputs[0]?.caseName : undefined;
      [outputs, checkedText] = [[typedIn(caseName)], text.value];
    }
    outputs = outputs.map(({ file, caseName }) => ({ file, caseName }));
    return check();
  }

  /** Says whether a report came of it. */
  async function check() {
    const [turn, given, limit] = [++checks, outputs, await bytesToRead];
    if (!limit || given.length === 0 || turn !== checks) return false;
    background.stop();
    say(copyOf("busy"));
    result.dataset.busy = "";
    try {
      await background.call("course", "submission", [], "submission");
      for (const output of given) {
        const read = output.bytes ?? (await readStart(output.file, limit));
        if (turn !== checks) return false;
        if (!read) return sayUnread(output.file);
        seen.add(output.file);
        output.bytes = read;
        if (!(await background.call("submission", "add", [output.file.name, read, output.caseName]))) break;
      }
      remember();
      const html = await background.call("submission", "check", [picker.value, symbols[0].value, symbols[1].value]);
      if (turn === checks) show(html);
      return turn === checks;
    } catch (error) {
      if (turn !== checks) return false;
      background.reset();
      say(copyOf("broken", error));
      return false;
    } finally {
      if (turn === checks) delete result.dataset.busy;
    }
  }

  /** @param {File} file */
  function sayUnread(file) {
    say(copyOf(seen.has(file) && document.querySelector("#changed") ? "changed" : "unopened", file.name));
    return false;
  }

  /** @param {string} html The module has escaped all that came from the student's files. */
  function show(html) {
    result.innerHTML = html;
    for (const place of result.querySelectorAll("[data-output]")) {
      if (place instanceof HTMLElement) enliven(place, background, announce);
    }
    const summary = result.querySelector("[data-verdict]")?.querySelectorAll(".verdict, .headline, .cause-title, .unexplained-title, .hand-in-title");
    announce([...(summary ?? [])].map((line) => line.textContent).join(". "));
    if (result.querySelector("[data-asks-symbols]")) part(document, "#symbols", HTMLDetailsElement).open = true;
  }

  /** Keeps the work with this entry of the history, for Back and for a reload. */
  function remember() {
    const fits = outputs.reduce((sum, { file }) => sum + file.size, 0) <= MOST_REMEMBERED;
    const work = {
      outputs: usesText ? [] : outputs.map((output) => (fits ? output : { ...output, bytes: undefined })),
      text: text.value.length <= MOST_REMEMBERED ? text.value : "",
      usesText,
      caseOfText: text.value === checkedText ? outputs[0]?.caseName : undefined,
      assignment: picker.value,
      symbols: symbols.map((field) => field.value),
      scrolled: window.scrollY,
    };
    history.replaceState(work, "");
  }

  async function recall() {
    const work = history.state;
    if (!work?.outputs) return;
    ({ outputs, usesText } = work);
    outputs.forEach(({ file }) => seen.add(file));
    text.value = work.text;
    if (usesText && work.caseOfText) [outputs, checkedText] = [[typedIn(work.caseOfText)], text.value];
    symbols.forEach((field, index) => (field.value = work.symbols[index]));
    if ([...picker.options].some(({ value }) => value === work.assignment)) picker.value = work.assignment;
    if (!(await (usesText && text.value ? checkAgain() : check()))) return;
    if (work.scrolled) window.scrollTo(0, work.scrolled);
    else showReport();
  }

  function takeChosen() {
    const files = [...(chooser.files ?? [])];
    // Otherwise the same file, run again and chosen again, would be no change.
    chooser.value = "";
    if (files.length > 0) take(files);
  }

  chooser.multiple = true;
  chooser.addEventListener("change", takeChosen);
  text.addEventListener("input", () => (usesText = true));
  text.addEventListener("change", remember);
  picker.addEventListener("change", () => {
    remember();
    if (!usesText || text.value) checkAgain();
  });
  symbols.forEach((field) => field.addEventListener("change", checkAgain));
  part(document, "#check-again", HTMLElement).addEventListener("click", checkAgain);
  part(document, "#check-text", HTMLElement).addEventListener("click", () => take([]));
  window.addEventListener("hashchange", remember);

  document.addEventListener("click", (event) => {
    if (closest(event, "a[href]")) remember();
    const button = closest(event, "#result button");
    if (!button) return;
    const { switchTo, title, command } = button.dataset;
    if (switchTo !== undefined) {
      if (![...picker.options].some(({ value }) => value === switchTo)) picker.add(new Option(title, switchTo));
      picker.value = switchTo;
      picker.focus();
      check();
    } else if (button.dataset.case) {
      outputs[Number(closest(event, "[data-output]")?.dataset.output)].caseName = button.dataset.case;
      check();
    } else if (command === "stop") {
      checks += 1;
      background.stop();
      delete result.dataset.busy;
      say(copyOf("stopped"));
      result.querySelector("button")?.focus();
    } else if (command === "check" && event.detail < 2) {
      checkAgain();
    } else if (command === "choose") {
      chooser.click();
    } else if (command === "copy") {
      copyLines(button);
    }
  });

  document.addEventListener("paste", (event) => {
    if (closest(event, "textarea, input:not([type=file])")) return;
    const [files, pasted] = [[...(event.clipboardData?.files ?? [])], event.clipboardData?.getData("text")];
    // A file manager puts the names of its files on the clipboard too.
    const isText = pasted && !files.some((file) => pasted.includes(file.name));
    if (isText) text.value = pasted;
    if (isText || files.length > 0) take(isText ? [] : files);
  });

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length > 0) take([...event.dataTransfer.files]);
    });
  }

  // A file may have been chosen while the scripts were still on their way.
  if (chooser.files?.length) takeChosen();
  else recall();
})();

/**
 * At most `limit` bytes of what the file holds now, or nothing if the browser will not read it.
 * @param {File} file
 * @param {number} limit
 */
function readStart(file, limit) {
  const start = file.size > limit ? file.slice(0, limit) : file;
  return start.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);
}
