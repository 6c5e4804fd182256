import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] } },
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["*.js", "test/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
