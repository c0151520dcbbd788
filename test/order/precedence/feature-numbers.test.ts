import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Vocabulary } from '../../../server/src/learning/vocabulary';
import { FeatureNumbers } from '../../../server/src/order/precedence/feature-numbers';

it('numbers hashes as a Vocabulary does, also once it has grown', () => {
  const hash = fc.oneof(
    fc.integer(),
    fc.integer({ min: -50, max: 50 }).map((small) => small << 24),
  );
  fc.assert(
    fc.property(fc.array(hash, { minLength: 3000, maxLength: 4000 }), (hashes) => {
      const [numbers, vocabulary] = [new FeatureNumbers(), new Vocabulary<number>()];
      const added = hashes.slice(500);
      expect(added.map((each) => numbers.add(each))).toEqual(added.map((each) => vocabulary.add(each)));
      expect(hashes.map((each) => numbers.numberOf(each))).toEqual(
        hashes.map((each) => vocabulary.numberOf(each)),
      );
      expect(numbers.hashes).toEqual(vocabulary.keys);
    }),
    { seed: 1, numRuns: 5 },
  );
});
