import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  { languageOptions: { globals: globals.browser } },
  { ignores: ["**/page/*", "**/src/*", "**/example/*"], languageOptions: { globals: globals.node } },
];
