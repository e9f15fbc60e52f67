// What miniquad's gl.js leaves in the global scope.

declare const canvas: HTMLCanvasElement;
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: {
  main(): void;
  frame(): void;
  mouse_wheel(x: number, y: number): void;
  key_down(key: number, modifiers: number, isEcho: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(codePoint: number): void;
  powerwalk_samples(): number;
};
declare var animation: () => void;
declare function into_sapp_keycode(code: string): number | undefined;
declare const plugins: object[];
declare const importObject: WebAssembly.Imports;
declare function register_plugins(plugins: object[]): void;
declare function init_plugins(plugins: object[]): void;
declare function add_missing_functions_stabs(module: WebAssembly.Module): void;
declare function miniquad_add_plugin(plugin: {
  name: string;
  version: number;
  register_plugin(imports: { env: object }): void;
}): void;
