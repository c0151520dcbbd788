import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyDifference, applySentences } from '../../server/src/compare/apply';
import { compareFiles, sumUp } from '../../server/src/compare/compare-files';
import { readFile } from '../../server/src/conllu/file';
import { applyEdits } from '../../server/src/edits/text-edit';
import { viewChange } from '../../server/src/views/changes';
import { block } from '../support/documents';
import { anyVersions, editor, rows, write } from './versions';

const compare = (old: string, current: string) => compareFiles(readFile(old), readFile(current));
const told = (old: string, current: string) =>
  compare(old, current).changes.flatMap(({ differences }) =>
    differences.map(({ description }) => description),
  );
const withoutText = (text: string) => text.replace(/^# text.*\n/gm, '');
const withoutIds = (text: string) => text.replace(/^# sent_id.*\n/gm, '');

const TEACHER = 'red/ADJ/2/amod teacher/NOUN/3/nmod notebook/NOUN/0/root';
const GOATS = block('goats/NOUN/2/nsubj climb/VERB/0/root rocks/NOUN/2/obj', 'goats');
const BIRDS = block('birds/NOUN/2/nsubj sing/VERB/0/root', 'birds');
const FISH = block('fish/NOUN/2/nsubj swim/VERB/0/root', 'fish');

describe('words', () => {
  test('a new head is told by its form', () => {
    expect(told(block(TEACHER), block(TEACHER.replace('ADJ/2', 'ADJ/3')))).toEqual([
      '“red”: amod of “teacher” → amod of “notebook”',
    ]);
  });

  test('renumbering is no change, in HEAD, DEPS, token ranges, empty nodes and MISC', () => {
    const lines = (n: number) => [
      `${n}-${n + 1} don't`,
      `${n} do AUX ${n + 2} aux _ ${n + 2}:aux`,
      `${n + 1} n't PART ${n + 2} advmod _ ${n + 2}.1:advmod`,
      `${n + 2} go VERB 0 root _ 0:root`,
      `${n + 2}.1 go VERB _ _ _ ${n + 2}:conj CopyOf=${n + 2}`,
    ];
    expect(told(rows('a', ...lines(1)), rows('a', '1 I PRON 4 nsubj', ...lines(2)))).toEqual([
      '“I” inserted, nsubj of “go” (4)',
    ]);
  });

  test('words are paired by their characters, and a dependent follows a word that was split', () => {
    const old = rows('a', '1 a X 2 dep', '2 aa X 0 root', '3 b X 2 dep');
    const current = rows('a', '1 aa X 0 root', '2 a X 1 dep', '3 b X 1 dep');
    expect(told(old, current)).toEqual(['“a” “aa” retokenised as “aa” “a”']);
  });

  test('features are told one by one, and DEPS that follows the arc is part of it', () => {
    const old = rows('a', '1 x X 2 flat Case=Nom|Typo=Yes 2:flat', '2 y X 0 root');
    const current = rows('a', '1 x X 2 nmod Case=Acc|Number=Sing 2:nmod', '2 y X 0 root');
    expect(told(old, current)).toEqual([
      '“x”: Case=Nom → Acc, +Number=Sing, −Typo=Yes',
      '“x”: flat of “y” → nmod of “y”',
    ]);
  });

  test('like changes are summed up', () => {
    const { changes } = compare(GOATS + BIRDS + FISH, (GOATS + BIRDS + FISH).replaceAll('nsubj', 'obl'));
    expect(sumUp(changes)).toEqual([
      { topic: 'Relations', count: 3, patterns: [{ pattern: 'nsubj → obl', count: 3 }], others: 0 },
    ]);
  });

  test('line ends and a missing last blank line are no change', () => {
    expect(told(GOATS + BIRDS, `\uFEFF${(GOATS + BIRDS).replaceAll('\n', '\r\n').trimEnd()}`)).toEqual([]);
  });

  test('the trees are marked where they differ', () => {
    const current = block('big/ADJ/4/amod red/NOUN/4/amod teacher/NOUN/4/nmod notebook/NOUN/0/root');
    const view = viewChange(compare(block(TEACHER), current).changes[0]);
    expect(view.old[0].arcs.map((arc) => arc.changedIn)).toEqual(['old', undefined, undefined]);
    expect(view.new[0].arcs.map((arc) => arc.changedIn)).toEqual(['new', 'new', undefined, undefined]);
    expect(view.new[0].nodes.map((node) => node.isChanged)).toEqual([true, false, false, false]);
    expect(view.new[0].nodes[1].changedTexts).toEqual([{ column: 'UPOS', text: 'NOUN' }]);
  });
});

describe('sentences', () => {
  test('moved, renamed, added and removed', () => {
    expect(told(GOATS + BIRDS + FISH, FISH + GOATS + BIRDS)).toEqual(['sentence moved']);
    expect(told(GOATS + BIRDS, GOATS + BIRDS.replace('= birds', '= b2'))).toEqual(['renamed, from “birds”']);
    expect(told(GOATS + BIRDS, GOATS + FISH)).toEqual(['sentence removed', 'sentence added']);
  });

  test('running numbers that an insertion has shifted do not mislead', () => {
    const numbered = (...blocks: string[]) =>
      blocks.map((each, at) => `# sent_id = ${at + 1}\n${withoutIds(each)}`).join('');
    expect(told(numbered(GOATS, BIRDS), numbered(FISH, GOATS, BIRDS))).toEqual([
      'sentence added',
      'renamed, from “1”',
      'renamed, from “2”',
    ]);
  });

  test('split and joined', () => {
    const joined = block(
      'birds/NOUN/2/nsubj sing/VERB/0/root fish/NOUN/4/nsubj swim/VERB/2/parataxis',
      'both',
    );
    expect(told(GOATS + joined, GOATS + BIRDS + FISH)).toEqual([
      'both split into birds and fish',
      '“swim”: parataxis of “sing” → root',
    ]);
    expect(told(BIRDS + FISH, joined)[0]).toBe('birds and fish joined into both');
  });

  test('with no sent_ids, an edited sentence is found by likeness, also where it has moved', () => {
    const [old, current] = [GOATS + BIRDS + FISH, BIRDS + FISH + GOATS.replaceAll('rocks', 'rock')];
    expect(told(withoutText(withoutIds(old)), withoutText(withoutIds(current)))).toEqual([
      'sentence moved',
      '“rock”: respelled, from “rocks”',
      '“rock”: lemma “rocks” → “rock”',
    ]);
  });

  test('files that share only their sent_ids are unrelated', () => {
    const [a, b] = [1, 2].map((seed) =>
      write(
        editor(seed)
          .treebank(9)
          .map((each, at) => ({ ...each, id: `s${at}` })),
      ),
    );
    expect(compare(a, b).areRelated).toBe(false);
    expect(compare('', b).areRelated).toBe(true);
  });
});

describe('applying', () => {
  test('reverting an arc edits its cell alone', () => {
    const [change] = compare(
      GOATS + block(TEACHER),
      GOATS + block(TEACHER.replace('ADJ/2', 'ADJ/3')),
    ).changes;
    expect(applyDifference(change, change.differences[0], 'new')).toEqual({
      edits: [{ start: { line: 8, character: 18 }, end: { line: 8, character: 19 }, text: '2' }],
    });
  });

  test('an arc to a word that is missing here is refused', () => {
    const [change] = compare(
      rows('a', '1 red X 2 dep', '2 book X 0 root'),
      rows('a', '1 red X 3 dep', '2 book X 0 root', '3 bag X 2 dep'),
    ).changes;
    expect(applyDifference(change, change.differences[0], 'old')).toHaveProperty('refusal');
  });

  test('a multiword token is taken over with its words, and reverted', () => {
    const old = rows('a', '1 au ADP 2 case', '2 lit NOUN 0 root');
    const current = rows('a', '1-2 au', '1 à ADP 3 case', '2 le DET 3 det', '3 lit NOUN 0 root');
    const [change] = compare(old, current).changes;
    expect(change.differences).toHaveLength(1);
    const [takenOver, reverted] = (['old', 'new'] as const).map((side) =>
      applyDifference(change, change.differences[0], side),
    );
    expect('edits' in takenOver && applyEdits(old, takenOver.edits)).toBe(current);
    expect('edits' in reverted && applyEdits(current, reverted.edits)).toBe(old);
  });

  test('a diff applied to the old file gives the new, and the other way round', () => {
    fc.assert(
      fc.property(anyVersions, ({ base, ours }) => {
        const { changes } = compare(base, ours);
        expect(applyEdits(base, applySentences(changes, 'old'))).toBe(ours);
        expect(applyEdits(ours, applySentences(changes, 'new'))).toBe(base);
      }),
      { numRuns: 200 },
    );
  });

  test('applied one difference at a time, in any order, it gives the same', () => {
    fc.assert(
      fc.property(
        anyVersions,
        fc.nat(),
        fc.constantFrom('old' as const, 'new' as const),
        ({ base, ours }, choice, side) => {
          const texts = { old: base, new: ours };
          for (let step = 0; step < 100; step++) {
            const possible = compare(texts.old, texts.new).changes.flatMap((change) =>
              change.differences
                .map((each) => applyDifference(change, each, side))
                .filter((result) => 'edits' in result),
            );
            if (possible.length === 0) break;
            texts[side] = applyEdits(texts[side], possible[choice % possible.length].edits);
          }
          expect(texts.old).toBe(texts.new);
        },
      ),
      { numRuns: 100 },
    );
  });
});
