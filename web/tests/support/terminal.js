// Runs the terminal's program, to hold the page against it.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CRAPS =
  process.env.CRAPS ?? fileURLToPath(new URL("../../../build/test/craps", import.meta.url));

export function terminalText(args, input = "") {
  const ran = spawnSync(CRAPS, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (!ran.stdout) throw ran.error ?? new Error(ran.stderr);
  return ran.stdout;
}

/** Each line of its JSON. */
export function terminal(args, input) {
  return terminalText(args, input)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
