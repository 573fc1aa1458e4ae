// The strategies that come with the library.
import { useMemo } from "preact/hooks";
import type { Library } from "../engine";
import type { Shipped } from "./answers";

export function useShipped(library: Library): Shipped[] {
  return useMemo(() => library.ask<{ strategies: Shipped[] }>("strategies").strategies, [library]);
}
