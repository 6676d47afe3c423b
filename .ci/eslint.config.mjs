// `make lint-page` installs ESLint into build/js, so its packages are looked for there.
import { createRequire } from "node:module";

const require = createRequire(new URL("../build/js/", import.meta.url));
const { recommended } = require("@eslint/js").configs;
const writesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: require("globals").browser },
    rules: {
      eqeqeq: "error",
      "max-depth": ["error", 3],
      "max-len": ["error", 120],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-restricted-properties": ["error", ...writesMarkup.map((property) => ({ property }))],
      "no-ternary": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
