// What the sheets share: reading a form, and loading a list.
import { useEffect, useState } from "preact/hooks";
import { tellFault } from "../../shell/notices";

/** A submit handler that is given the form's fields by name, trimmed. */
export function submits(
  handle: (fields: Record<string, string>, form: HTMLFormElement) => unknown,
): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const fields = [...new FormData(form)].map(([name, value]) => [name, (value as string).trim()]);
    handle(Object.fromEntries(fields) as Record<string, string>, form);
  };
}

/** What `load` gave, and a way to load it again. It also loads again when `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): [T | undefined, () => void] {
  const [loaded, setLoaded] = useState<T>();
  const reload = (): void => void load().then(setLoaded, tellFault);
  useEffect(reload, [key]);
  return [loaded, reload];
}
