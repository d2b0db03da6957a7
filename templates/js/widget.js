// Joins an element to a widget of the module: events go in as actions, and HTML comes out.
//
// A template makes a control work by an attribute:
//   data-action="name"   sends that action, with the control's value if it has one
//   data-option="name"   sets `options.name`, which only templates read
//   data-play="name"     repeats an action every `data-wait` milliseconds, or stops doing so
//   data-reveal="css"    also scrolls that part of the widget into view
//   data-copy            copies a link's address
//   aria-keyshortcuts    presses a button by a key, while the focus is in the widget
// A click on a board sends `cell`, and a drag across a `.canvas` sends `paint`.
//
// The model may be in a worker. The element has `data-busy` until it shows the last action's result,
// and then gets the event "drawn".
/* global cellOf, closest, copyOf, morph, prepareBoards */
/* exported Widget */
"use strict";

/** The width in pixels below which a cell is hard to make out. */
const LEAST_CELL = 17;

class Widget {
  /** @type {number | undefined} */
  #timer;
  /** Counts the pauses, so that a step in flight can tell that it is no longer wanted. */
  #pauses = 0;
  /** Counts the drawings asked for. Only the last is shown. */
  #drawings = 0;
  /** @type {[number, number] | null} The cell in which a drag may be about to begin. */
  #pressed = null;
  #painting = false;
  /** @type {string | undefined} The action of the button that the last click fell on. */
  #lastAction;

  /**
   * @param {HTMLElement} root
   * @param {Model} model
   * @param {Record<string, unknown>} [options]
   */
  constructor(root, model, options = {}) {
    this.root = root;
    this.model = model;
    /** @type {Record<string, unknown>} */
    this.options = { playing: false, room: this.#room(), ...options };
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("input", (event) => this.#set(closest(event, "[type=range]")));
    root.addEventListener("change", (event) => this.#set(closest(event, "select, input")));
    root.addEventListener("keydown", (event) => this.#shortcut(event));
    root.addEventListener("pointerdown", (event) => this.#press(event));
    root.addEventListener("pointerup", () => (this.#pressed = null));
    root.addEventListener("pointerover", (event) => this.#drag(event));
    window.addEventListener("resize", () => {
      if (root.isConnected && this.options.room !== this.#room()) this.draw();
    });
    this.draw();
  }

  /**
   * Does what the reader asks, which ends any playing.
   * @param {unknown} action
   */
  act(action) {
    this.pause();
    this.send(action);
    return this.draw();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#pauses += 1;
    this.options.playing = false;
  }

  /**
   * Tells the model, and says whether it could do it. Nothing is drawn.
   * @param {unknown} action
   */
  send(action) {
    this.options.copied = false;
    return this.#guarded(() => this.model.act(JSON.stringify(action)));
  }

  async draw() {
    const drawing = ++this.#drawings;
    this.root.dataset.busy = "";
    this.options.room = this.#room();
    const html = await this.#guarded(() => this.model.draw(JSON.stringify(this.options)));
    if (drawing !== this.#drawings) return;
    delete this.root.dataset.busy;
    if (html === undefined) return;
    morph(this.root, html);
    prepareBoards(this.root);
    this.root.dispatchEvent(new Event("drawn"));
  }

  /**
   * A course's own template may fail, and that must not leave a widget that only looks alive.
   * @template T
   * @param {() => T | Promise<T>} work
   */
  async #guarded(work) {
    try {
      return await work();
    } catch (error) {
      this.pause();
      this.#drawings += 1;
      delete this.root.dataset.busy;
      this.root.replaceChildren(copyOf("broken", error));
      return undefined;
    }
  }

  /** How many columns each of two boards has room for, side by side. */
  #room() {
    return Math.max(7, Math.min(20, Math.floor(this.root.clientWidth / 2 / LEAST_CELL) - 1));
  }

  /** @param {MouseEvent} event */
  async #click(event) {
    const [button, link, cell] = [closest(event, "button"), closest(event, "[data-copy]"), cellOf(event)];
    const { action, play, reveal } = button?.dataset ?? {};
    // The first click of a double click may have put another control under the pointer.
    if (event.detail > 1 && this.#lastAction && action !== this.#lastAction) return;
    this.#lastAction = action;
    if (cell) return this.#chooseCell(cell, event.detail > 0);
    if (link instanceof HTMLAnchorElement) return this.#copy(event, link);
    if (!(button instanceof HTMLButtonElement) || button.getAttribute("aria-disabled") === "true") return;
    if (play && this.options.playing) {
      this.pause();
      this.draw();
    } else if (play) {
      this.options.playing = true;
      this.#play();
    }
    if (action) await this.act(button.value ? { [action]: JSON.parse(button.value) } : action);
    if (reveal) this.#reveal(reveal);
  }

  /**
   * @param {[number, number]} cell
   * @param {boolean} byPointer
   */
  async #chooseCell(cell, byPointer) {
    if (byPointer && this.#painting) return;
    // In a board the arrows move from cell to cell. Whoever points at cells wants them to step.
    if (byPointer && this.root.querySelector("[aria-keyshortcuts=ArrowRight]")) {
      this.root.focus({ preventScroll: true });
    }
    await this.act({ cell });
    this.#reveal(".misses.asked");
  }

  /** @param {string} selector */
  #reveal(selector) {
    this.root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  async #play() {
    const [button, pauses] = [this.root.querySelector("[data-play]"), this.#pauses];
    if (!(button instanceof HTMLElement)) return;
    const moved = await this.send(button.dataset.play);
    if (pauses !== this.#pauses) return;
    this.options.playing = Boolean(moved);
    await this.draw();
    if (moved && pauses === this.#pauses && this.root.isConnected) {
      this.#timer = setTimeout(() => this.root.isConnected && this.#play(), Number(button.dataset.wait));
    }
  }

  /** @param {HTMLElement | null} control */
  async #set(control) {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) return;
    const { action, option } = control.dataset;
    /** @type {unknown} */
    let value = control.type === "range" ? Number(control.value) : control.value;
    if (control instanceof HTMLInputElement && control.type === "checkbox") value = control.checked;
    if (option) this.options[option] = value;
    await (action ? this.act({ [action]: value }) : this.draw());
    // A box shows what is in use, and never what was refused.
    if (action && control instanceof HTMLInputElement && control.type === "text") control.value = control.defaultValue;
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    if (closest(event, "select, [type=text]")) return;
    if (closest(event, "[type=range]") && event.key.startsWith("Arrow")) return;
    const keys = CSS.escape(`${event.shiftKey ? "Shift+" : ""}${event.key}`);
    const button = this.root.querySelector(`[aria-keyshortcuts="${keys}" i]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.click();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A finger drags to scroll the page.
    const canPaint = event.pointerType !== "touch" && closest(event, ".canvas");
    this.#pressed = canPaint ? cellOf(event) : null;
    this.#painting = false;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (event.buttons !== 1) this.#pressed = null;
    const cell = closest(event, ".canvas") && cellOf(event);
    if (!this.#pressed || !cell) return;
    if (!this.#painting) {
      if (String(cell) === String(this.#pressed)) return;
      this.send({ cell: this.#pressed });
      this.#painting = true;
    }
    this.act({ paint: cell });
  }

  /**
   * Where the clipboard is closed to the page, the link is still in the address bar.
   * @param {MouseEvent} event
   * @param {HTMLAnchorElement} link
   */
  async #copy(event, link) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.pause();
    history.replaceState(null, "", link.hash);
    const written = navigator.clipboard?.writeText(link.href).then(() => true, () => false);
    this.options.copied = (await written) ? "clipboard" : "address";
    this.draw();
  }
}
