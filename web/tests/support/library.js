// The page's library in Node.js, with no browser around it.
import { readFile } from "node:fs/promises";
import { transformWithEsbuild } from "vite";

const read = (path) => readFile(new URL(path, import.meta.url));
const { code } = await transformWithEsbuild(`${await read("../../src/engine/library.ts")}`, "a.ts");
export const { Library, Refusal } = await import(
  `data:text/javascript,${encodeURIComponent(code)}`
);
export const module = await WebAssembly.compile(await read("../../../build/wasm/craps.wasm"));
