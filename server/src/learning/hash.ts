/** Saved models are indexed by these hashes: changing either function changes the model format. */

const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** FNV-1a over UTF-16 code units. */
export function hashText(text: string): number {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return hash;
}

export function hashBytes(bytes: Uint8Array): number {
  let hash = FNV_OFFSET;
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ bytes[index], FNV_PRIME);
  return hash;
}

/** The hash of a conjunction. The order of the two matters. */
export function mix(a: number, b: number): number {
  const hash = Math.imul(Math.imul(a, 0x2c1b3c6d) + (a >>> 15) + b, 0x297a2d39);
  return hash ^ (hash >>> 15);
}
