/** Features as integer hashes, made from templates that each conjoin a few atoms (a tag, a lemma, a distance). */
import { mix } from './hash';
import type { Random } from './random';

export const MOST_ATOMS = 4;

/** For each template, its seed and then `MOST_ATOMS` places in an array of atoms. */
export type Templates = Int32Array;
const TEMPLATE_WIDTH = MOST_ATOMS + 1;

/** A template's seed goes by `group` and its place in the list, so saved models depend on both. */
export function compileTemplates(group: number, templates: readonly (readonly number[])[]): Templates {
  return Int32Array.from(
    templates.flatMap((atoms, index) => [
      mix(group, index),
      ...Array.from({ length: MOST_ATOMS }, (_, place) => atoms[Math.min(place, atoms.length - 1)]),
    ]),
  );
}

/** A buffer that is filled anew for each decision. */
export class Features {
  readonly hashes: Int32Array;
  count = 0;
  private dropoutSalt = 0;
  private droppedOf256 = 0;

  constructor(capacity: number) {
    this.hashes = new Int32Array(capacity);
  }

  clear(): void {
    this.count = 0;
  }

  /** The features so far, in a buffer that is just large enough, to keep. */
  copy(): Features {
    const copy = new Features(this.count);
    copy.hashes.set(this.hashes.subarray(0, this.count));
    copy.count = this.count;
    return copy;
  }

  add(hash: number): void {
    this.hashes[this.count++] = hash;
  }

  /** `context` is conjoined with every template. */
  addTemplates(templates: Templates, atoms: Int32Array, context: number): void {
    const { hashes } = this;
    let { count } = this;
    const salt = Math.imul(context, 0x632be5ab);
    for (let at = 0; at < templates.length; at += TEMPLATE_WIDTH) {
      const hash =
        (templates[at] +
          salt +
          Math.imul(atoms[templates[at + 1]], 0x2c1b3c6d) +
          Math.imul(atoms[templates[at + 2]], 0x297a2d39) +
          Math.imul(atoms[templates[at + 3]], 0x1b873593) +
          Math.imul(atoms[templates[at + 4]], 0x165667b1)) |
        0;
      hashes[count++] = hash ^ (hash >>> 15);
    }
    this.count = count;
  }

  /** Each of `values`, conjoined with `context`. */
  addEach(values: Int32Array, context: number, length: number = values.length): void {
    const { hashes, count } = this;
    for (let index = 0; index < length; index++) hashes[count + index] = mix(values[index], context);
    this.count += length;
  }

  /** All the features so far once more, conjoined with `context`. */
  repeatWith(context: number): void {
    this.addEach(this.hashes, context, this.count);
  }

  /** Every pair of the features so far. */
  addPairs(): void {
    const { hashes, count } = this;
    for (let second = 1; second < count; second++) this.addEach(hashes, hashes[second], second);
  }

  /** Chooses anew the share of all features that `applyDropout` removes, so that none is relied on alone. */
  drawDropout(share: number, random: Random): void {
    this.dropoutSalt = (random() * 2 ** 32) | 0;
    this.droppedOf256 = Math.round(share * 256);
  }

  applyDropout(): void {
    const { hashes, count, dropoutSalt, droppedOf256 } = this;
    if (droppedOf256 === 0) return;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const hash = hashes[index];
      hashes[kept] = hash;
      // The sign bit stands in for a branch, which the processor could not predict.
      kept += (droppedOf256 - 1 - (Math.imul(hash ^ dropoutSalt, 0x2c1b3c6d) >>> 24)) >>> 31;
    }
    this.count = kept;
  }

  /** Removes a share of the features so far, and none of those that the buffer holds later. */
  dropOutOnce(share: number, random: Random): void {
    this.drawDropout(share, random);
    this.applyDropout();
    this.drawDropout(0, random);
  }
}
