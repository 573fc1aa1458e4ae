// What the page keeps: records by kind and name, each with the version of its format.
// Nothing here throws. Where the browser refuses, records last until the tab closes and `saving` is false.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { Watched } from "./watched";

interface Stored {
  format: number;
  value: unknown;
}

interface Schema extends DBSchema {
  records: { key: string; value: Stored };
}

export const saving = new Watched(true);

/** Writes that the browser refused; `undefined` is a removal. */
const unsaved = new Map<string, Stored | undefined>();
let opening: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("craps", 1, {
    upgrade: (db) => void db.createObjectStore("records"),
    // A later release in another tab wants to migrate.
    blocking: () => void opening?.then((db) => db.close()),
    terminated: () => (opening = undefined),
  });
  return opening;
}

async function read(key: string): Promise<Stored | undefined> {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return await (await database()).get("records", key);
  } catch {
    saving.value = false;
    return undefined;
  }
}

/** Writes `next` if `allowed` accepts what is there, in one transaction. */
async function write(
  key: string,
  next: Stored | undefined,
  allowed: (old: Stored | undefined) => boolean,
): Promise<boolean> {
  try {
    const { store, done } = (await database()).transaction("records", "readwrite");
    const change = async (): Promise<boolean> => {
      if (!allowed(await store.get(key))) return false;
      await (next ? store.put(next, key) : store.delete(key));
      return true;
    };
    const [written] = await Promise.all([change(), done]);
    unsaved.delete(key);
    saving.value = unsaved.size === 0;
    return written;
  } catch {
    unsaved.set(key, next);
    saving.value = false;
    return true;
  }
}

/** The records of one kind. Those of a later format are neither read nor overwritten. */
export class Records<T> {
  constructor(
    private readonly kind: string,
    private readonly format = 1,
  ) {}

  async get(name: string): Promise<T | undefined> {
    const stored = await read(`${this.kind}/${name}`);
    return stored?.format === this.format ? (stored.value as T) : undefined;
  }

  /** False, with nothing written, if `allowed` turns down the record that is there now. */
  put(name: string, value: T, allowed: (old: T) => boolean = () => true): Promise<boolean> {
    return write(
      `${this.kind}/${name}`,
      { format: this.format, value },
      (old) => !old || (old.format === this.format && allowed(old.value as T)),
    );
  }

  async remove(name: string): Promise<void> {
    await write(`${this.kind}/${name}`, undefined, () => true);
  }

  /** Every name and record, by name. */
  async all(): Promise<[string, T][]> {
    const prefix = `${this.kind}/`;
    const keys = new Set(unsaved.keys());
    try {
      for (const key of await (await database()).getAllKeys("records")) keys.add(key);
    } catch {
      saving.value = false;
    }
    const found: [string, T][] = [];
    for (const key of [...keys].filter((each) => each.startsWith(prefix)).sort()) {
      const name = key.slice(prefix.length);
      const value = await this.get(name);
      if (value !== undefined) found.push([name, value]);
    }
    return found;
  }
}

/** Asks the browser not to clear the records when it runs short of room. */
export function askToLast(): void {
  if ("storage" in navigator) navigator.storage.persist().catch(() => false);
}
