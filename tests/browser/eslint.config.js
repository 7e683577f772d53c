import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // The page's own modules may reuse the names of the window's properties.
  { languageOptions: { globals: globals.browser }, rules: { "no-redeclare": ["error", { builtinGlobals: false }] } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: globals.node } },
  {
    // A name or a question must never become markup.
    files: ["src/**/*.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property })),
      ],
    },
  },
];
