// Small helpers for the page.
/* exported part, closest, copyOf, morph */
"use strict";

/**
 * The element that the templates put there.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function part(parent, selector, kind) {
  const element = parent.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * The nearest element around an event's target that matches, if any does.
 * @param {Event} event
 * @param {string} selector
 */
function closest(event, selector) {
  const element = event.target instanceof Element && event.target.closest(selector);
  return element instanceof HTMLElement ? element : null;
}

/**
 * A message from a <template>, with `detail` in its <small>.
 * @param {string} id
 * @param {unknown} [detail]
 */
function copyOf(id, detail = "") {
  const copy = document.importNode(part(document, `#${id}`, HTMLTemplateElement).content, true);
  copy.querySelector("small")?.append(String(detail));
  return copy;
}

/**
 * Makes the contents of `element` equal `html`, but keeps the nodes that it can. That keeps the
 * focus, a slider in mid-drag, and the live regions that screen readers watch.
 * @param {Element} element
 * @param {string} html
 */
function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

/**
 * @param {Node} live
 * @param {Node} fresh
 */
function morphChildren(live, fresh) {
  const wanted = [...fresh.childNodes];
  const present = [...live.childNodes];
  present.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) live.appendChild(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) morphElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
}

/** Attributes that the reader or grid.js sets, and no template. */
const KEPT_ATTRIBUTES = ["open", "style", "tabindex"];

/**
 * @param {Element} live
 * @param {Element} fresh
 */
function morphElement(live, fresh) {
  const valueChanged = live.getAttribute("value") !== fresh.getAttribute("value");
  for (const name of live.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !KEPT_ATTRIBUTES.includes(name)) live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  morphChildren(live, fresh);
  // Once a control has been used, it no longer follows its attributes. Half-typed text stays.
  if (live instanceof HTMLInputElement) {
    live.checked = live.defaultChecked;
    if (valueChanged || live.type === "range") live.value = live.defaultValue;
  } else if (live instanceof HTMLOptionElement && live.defaultSelected && !live.selected) {
    live.selected = true;
  }
}
