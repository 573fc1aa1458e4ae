import type { JSX } from "preact";

export function Table(): JSX.Element {
  return <h1 class="page">Table</h1>;
}
