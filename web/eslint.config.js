import js from "@eslint/js";
import globals from "globals";

const miniquad =
  "canvas wasm_memory wasm_exports animation into_sapp_keycode miniquad_add_plugin " +
  "plugins importObject register_plugins init_plugins add_missing_functions_stabs";
const fromMiniquad = Object.fromEntries(miniquad.split(" ").map((name) => [name, "readonly"]));

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...fromMiniquad } } },
  { files: ["test/**"], languageOptions: { globals: globals.node } },
];
