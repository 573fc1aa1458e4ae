// Runs the terminal's program, to hold the page against it.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CRAPS =
  process.env.CRAPS ?? fileURLToPath(new URL("../../../build/test/craps", import.meta.url));

/** Each line of its JSON. */
export function terminal(args, input = "") {
  const ran = spawnSync(CRAPS, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (!ran.stdout) throw ran.error ?? new Error(ran.stderr);
  return ran.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** An amount without its sign, to the cent. */
export function dollars(amount) {
  return Math.abs(amount).toLocaleString("en-US", { style: "currency", currency: "USD" });
}
