/** A `Vocabulary` of feature hashes, in typed arrays. Training looks up millions, and a `Map` takes several times as long. */

const FIRST_SLOTS = 2 ** 10;
const GOLDEN_RATIO = 0x9e3779b9;

export class FeatureNumbers {
  /** In the order of their numbers. */
  readonly hashes: number[] = [];
  /** Open addressing. A slot is a hash and its number plus 1, which is 0 while it is free. At least half are free. */
  #slots = new Int32Array(2 * FIRST_SLOTS);

  constructor(hashes: Iterable<number> = []) {
    for (const hash of hashes) this.add(hash);
  }

  /** Returns the hash's number, whether it is new or not. */
  add(hash: number): number {
    const known = this.numberOf(hash);
    if (known !== undefined) return known;
    if (4 * this.hashes.length >= this.#slots.length) {
      this.#slots = new Int32Array(2 * this.#slots.length);
      for (let number = 0; number < this.hashes.length; number++) this.#store(number);
    }
    const number = this.hashes.push(hash) - 1;
    this.#store(number);
    return number;
  }

  numberOf(hash: number): number | undefined {
    const stored = this.#slots[this.#slotOf(hash) + 1];
    return stored === 0 ? undefined : stored - 1;
  }

  #store(number: number): void {
    const slot = this.#slotOf(this.hashes[number]);
    this.#slots[slot] = this.hashes[number];
    this.#slots[slot + 1] = number + 1;
  }

  /** Where the hash is, or would go. */
  #slotOf(hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (Math.imul(hash, GOLDEN_RATIO) >>> Math.clz32(mask)) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }
}
