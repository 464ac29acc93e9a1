import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bazel-*", ".build", "dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tools/web/static/build.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
