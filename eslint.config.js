import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv*/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["templates/**/*.js", "tests/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["benchmarks/**/*.cjs"], languageOptions: { globals: globals.node } },
];
