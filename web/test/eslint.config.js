import js from "@eslint/js";
import globals from "globals";

const fromWasm = { wasm_bindgen: "readonly" };

export default [
  js.configs.recommended,
  {
    // The page's scripts share one scope. The type checker sees them together, and finds unknown names.
    files: ["*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["test/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...fromWasm } } },
];
