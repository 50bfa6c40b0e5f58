import js from "@eslint/js";
import lit from "eslint-plugin-lit";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(js.configs.recommended, {
  files: ["**/*.ts"],
  extends: [ts.configs.strictTypeChecked, lit.configs["flat/recommended"]],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    // Lit calls a listener with its element as `this`.
    "@typescript-eslint/unbound-method": "off",
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "no-console": "error",
    // Names come from the house, and must stay text.
    "no-restricted-imports": ["error", "lit/directives/unsafe-html.js"],
    "no-restricted-properties": ["error", { property: "innerHTML" }],
  },
});
