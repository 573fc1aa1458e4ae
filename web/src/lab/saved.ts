// The user's own strategies, by name.
import { useEffect } from "preact/hooks";
import { Records } from "../shell/store";
import { useWatched, Watched } from "../shell/watched";

const records = new Records<string>("strategy");
const saved = new Watched(new Map<string, string>());

async function refresh(): Promise<void> {
  saved.value = new Map(await records.all());
}

export function useSavedStrategies(): Map<string, string> {
  useEffect(() => void refresh(), []);
  return useWatched(saved);
}

/** False if storage is refused, or the user would rather keep another strategy of that name. */
export async function saveStrategy(name: string, text: string): Promise<boolean> {
  let written = await records.putIf(name, text, (old = text) => old === text, []);
  if (written === "stale" && confirm(`Replace the saved strategy “${name}”?`))
    written = await records.put(name, text);
  await refresh();
  return written === "saved";
}

export async function removeStrategy(name: string): Promise<void> {
  if (confirm(`Delete the saved strategy “${name}”?`)) await records.remove(name);
  await refresh();
}
