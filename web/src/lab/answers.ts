// What the library tells the Lab.
import type { Problem } from "../forms/Report";

export interface Shipped {
  name: string;
  summary: string;
  text: string;
}

/** A list has no `value`, and no range for a slider. */
export interface Param {
  name: string;
  default: string;
  help: string;
  value: number | null;
  min: number;
  max: number;
  step: number;
}

export interface Checked {
  params: Param[];
  problem: Problem | null;
  warnings: Problem[];
}

export interface Word {
  word: string;
  kind: "keyword" | "command" | "bet" | "modifier" | "list" | "fact" | "function";
  help: string;
}
