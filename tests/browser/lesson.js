// A course whose one lesson holds just the blocks that a test needs.
import { build } from "./support.js";

/** The site, with the lesson at `trial.html`. */
export function buildLesson(markdown, files = {}) {
  return build({ "lessons/trial.md": `+++\ntitle = "Trial"\n+++\n\n${markdown}`, ...files });
}

/** A fenced block of this kind, with one key on each line. */
export const block = (kind, ...keys) => ["```" + kind, ...keys, "```", "", ""].join("\n");
