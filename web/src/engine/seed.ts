/** A seed from the system, since the library draws no random number of its own. */
export function newSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
