import fc from 'fast-check';
import { expect, test } from 'vitest';
import { vote } from '../../server/src/parsing/vote';
import { anyHeads } from '../support/arbitraries';
import { headsOf, isTree } from './support';

const RULES = { hasSingleRoot: true, relationFor: (_, head) => (head === 0 ? 'root' : 'dep') };
const ballot = (arcs: string) =>
  arcs.split(' ').map((arc) => ({ head: Number(arc.split('/')[0]), deprel: arc.split('/')[1] ?? '_' }));

test('any ballots, with cycles, gaps and stray heads, give a tree', () => {
  const anyBallots = fc.integer({ min: 1, max: 12 }).chain((words) => {
    const choice = fc.record({
      head: fc.integer({ min: -1, max: words + 1 }),
      deprel: fc.constantFrom('a', 'b', '_'),
    });
    return fc.array(fc.array(choice, { minLength: words, maxLength: words }), { minLength: 1, maxLength: 6 });
  });
  fc.assert(
    fc.property(anyBallots, fc.boolean(), (ballots, hasSingleRoot) => {
      const choices = vote(ballots, { ...RULES, hasSingleRoot });
      expect(choices).toHaveLength(ballots[0].length);
      expect(isTree(headsOf(choices), hasSingleRoot)).toBe(true);
      expect(choices.map(({ deprel }) => deprel)).not.toContain('_');
    }),
    { numRuns: 500 },
  );
});

test('a tree that most voters give wins whole', () => {
  fc.assert(
    fc.property(anyHeads(), fc.infiniteStream(fc.nat(10)), (heads, others) => {
      const common = heads.slice(1).map((head) => ({ head, deprel: 'a' }));
      const odd = common.map(() => ({ head: others.next().value, deprel: 'b' }));
      expect(vote([odd, common, common], RULES)).toEqual(common);
    }),
  );
});

test('each word takes its own majority, so the result can be a tree that nobody gave', () => {
  const ballots = ['3/x 0/root 2/b 2/c', '2/a 0/root 4/x 2/c', '2/a 0/root 2/b 3/x'].map(ballot);
  expect(vote(ballots, RULES)).toEqual(ballot('2/a 0/root 2/b 2/c'));
});

test('a tie goes to the earlier voter, and a relation is voted among those who chose the head', () => {
  expect(vote(['2/a 0/root', '0/root 1/b'].map(ballot), RULES)).toEqual(ballot('2/a 0/root'));
  const ballots = ['2/a', '2/a', '2/b', '3/b', '-1/b'].map((first) => ballot(`${first} 0/root 2/c`));
  expect(vote(ballots, RULES)[0]).toEqual({ head: 2, deprel: 'a' });
});

test('a word that loses the root does not keep its relation', () => {
  expect(vote([ballot('0/root 0/root')], RULES)).toEqual(ballot('0/root 1/dep'));
});
