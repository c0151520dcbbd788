import fc from 'fast-check';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hashBytes } from '../../server/src/learning/hash';
import { decodeModel, encodeModel, ModelError } from '../../server/src/learning/model-format';
import { openModel } from '../../server/src/workspace/files/saved-model';
import { folderWith } from '../support/folder';

const MODEL = {
  method: 'some',
  learnedFrom: { name: 'čeština', trees: 2, words: 9 },
  settings: { keys: ['a', 'ü'] },
  arrays: {
    a: Int8Array.of(-1, 2, 3),
    b: Float32Array.of(0.5),
    c: Int16Array.of(-300),
    d: Int32Array.of(0, 2 ** 30).subarray(1),
  },
};
const BYTES = encodeModel(MODEL);
const anyPlace = fc.nat(BYTES.length - 1);

/** As a faulty writer would leave it: wrong inside, with the right checksum. */
function resealed(bytes: Uint8Array) {
  new DataView(bytes.buffer).setInt32(bytes.length - 4, hashBytes(bytes.subarray(0, -4)), true);
  return bytes;
}

const replaced = (from: string, to: string) =>
  new Uint8Array(Buffer.from(Buffer.from(BYTES).toString('latin1').replace(from, to), 'latin1'));

describe('a model file', () => {
  it('gives back what was saved, wherever it lies in memory', () => {
    expect(decodeModel(Uint8Array.of(0, ...BYTES).subarray(1))).toEqual(MODEL);
  });

  it.each([
    ['is not a Stemma model', new Uint8Array()],
    ['is not a Stemma model', new TextEncoder().encode('# sent_id = 1\n')],
    ['its line ends were converted', replaced('\r\n', '\n')],
    ['comes from a newer Stemma (format 2;', BYTES.with(8, 2)],
    ['its header is not JSON', resealed(replaced('{', '['))],
    ['"learnedFrom.trees" is not as expected', resealed(replaced('"trees"', '"three"'))],
    [
      'its array "a" is cut short',
      resealed(replaced('"int8","length":3},{"name":"b"', '"int8","length":99},{"name":""')),
    ],
  ])('is refused with the cause: %s', (cause, bytes) => {
    expect(() => decodeModel(bytes)).toThrow(cause);
  });

  it('is refused when cut anywhere, or changed in any bit', () => {
    for (const at of BYTES.keys()) {
      expect(() => decodeModel(BYTES.subarray(0, at))).toThrow(ModelError);
      for (let bit = 0; bit < 8; bit++)
        expect(() => decodeModel(BYTES.with(at, BYTES[at] ^ (1 << bit)))).toThrow(ModelError);
    }
  });

  it('is read or refused, and nothing else, when only its checksum is right', () => {
    const changes = fc.array(fc.tuple(anyPlace, fc.nat(255)), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(changes, (list) => {
        try {
          decodeModel(resealed(list.reduce((bytes, [at, byte]) => bytes.with(at, byte), BYTES)));
        } catch (error) {
          expect(error).toBeInstanceOf(ModelError);
        }
      }),
      { numRuns: 3000 },
    );
  });

  it('is refused unread past the size limit', async () => {
    const path = join(folderWith({ 'huge.stemma': BYTES }), 'huge.stemma');
    truncateSync(path, 2 ** 30 + 1);
    await expect(openModel(path, (model) => model)).rejects.toThrow(
      `The model ${path} is larger than the limit of 1024 MB.`,
    );
  });
});
