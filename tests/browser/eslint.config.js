// .ci/browser runs eslint from the top of the repository, so the paths here start there.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["templates/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    // A test runs in node, and hands some of its functions to the browser.
    files: ["tests/browser/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { ignores: ["templates/wasm/", "**/node_modules/"] },
];
