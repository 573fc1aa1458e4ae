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

/** A record to write, or with nothing stored, to remove. */
export type Change = readonly [key: string, stored?: Stored];

/** "unsaved": the browser refused. "stale": the record was not as expected, and nothing changed. */
export type Written = "saved" | "unsaved" | "stale";

/** Makes all the changes or none, if `allowed` accepts the record that the first would replace. */
async function write(
  changes: readonly [Change, ...Change[]],
  allowed: (old: Stored | undefined) => boolean,
): Promise<Written> {
  try {
    const transaction = (await database()).transaction("records", "readwrite");
    const { store } = transaction;
    const change = async (): Promise<Written> => {
      if (!allowed(await store.get(changes[0][0]))) return "stale";
      try {
        for (const [key, next] of changes) await (next ? store.put(next, key) : store.delete(key));
      } catch (fault) {
        transaction.abort();
        throw fault;
      }
      return "saved";
    };
    const [written] = await Promise.all([change(), transaction.done]);
    for (const [key] of changes) unsaved.delete(key);
    saving.value = unsaved.size === 0;
    return written;
  } catch {
    for (const [key, next] of changes) unsaved.set(key, next);
    saving.value = false;
    return "unsaved";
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

  put(name: string, value: T): Promise<Written> {
    return this.putIf(name, value, () => true, []);
  }

  /** Writes the record and `others` together, if `allowed` accepts the record that is there now. */
  putIf(
    name: string,
    value: T,
    allowed: (old: T | undefined) => boolean,
    others: readonly Change[],
  ): Promise<Written> {
    return write(
      [this.change(name, value), ...others],
      (old) => (!old || old.format === this.format) && allowed(old?.value as T | undefined),
    );
  }

  async remove(name: string, others: readonly Change[] = []): Promise<void> {
    await write([this.change(name), ...others], () => true);
  }

  /** For `others`: writing this record, or with no value, removing it. */
  change(name: string, value?: T): Change {
    const key = `${this.kind}/${name}`;
    return value === undefined ? [key] : [key, { format: this.format, value }];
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
