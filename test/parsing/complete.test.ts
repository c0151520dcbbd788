import { expect, test } from 'vitest';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { completeSentence, filledText } from '../../server/src/parsing/complete';
import { PARSER_METHODS } from '../../server/src/parsing/methods';
import { block } from '../support/documents';
import { blanked, toyTrees } from './support';

const parser = PARSER_METHODS.joint.load(
  PARSER_METHODS.joint.train(toyTrees(60), { seed: 1, isQuick: true }),
);

function complete(text: string, scheme = 'ud', by = parser) {
  const [{ sentence }] = sentencesOf(readFile(text));
  const completion = completeSentence(by, sentence, { scheme });
  return 'refusal' in completion ? completion.refusal : filledText(sentence, completion.words);
}

test.each([
  ['a/X/1/_ b/X/_/_', '“a” (1) is its own head.'],
  ['a/X/2/_ b/X/1/_ c/X/_/_', 'The heads of “a” (1) and “b” (2) form a cycle.'],
  ['a/X/7/_ b/X/_/_', 'The head of “a” (1) is “7”, which is no word of this sentence.'],
  ['a/X/0/_ b/X/_/root', 'Only one word can be the root, but “a” (1) and “b” (2) are marked as such.'],
  ['a/X/2/_ b/X/_/obj', 'No word is left to be the root: each has a head, or a relation other than “root”.'],
])('refuses %s', (words, reason) => {
  expect(complete(block(words))).toBe(reason);
});

test('refuses a sentence with a broken line or a gap in its numbers', () => {
  const text = block('a/X/_/_ b/X/_/_');
  expect(complete(text.replace('\tX\t', '\t'))).toContain('“a” (1) does not have 10 cells');
  expect(complete(text.replace('2\tb', '3\tb'))).toContain('not numbered');
});

test('outside UD and SUD, two roots that the user gave are kept', () => {
  expect(complete(block('bano/NOUN/_/nsubj tavu/VERB/0/Pred ./PUNCT/0/AuxK'), 'other')).toBe(
    block('bano/NOUN/2/nsubj tavu/VERB/0/Pred ./PUNCT/0/AuxK'),
  );
});

const FINISHED = block('ta/DET/2/det bano/NOUN/4/nsubj liku/NOUN/4/obj tavu/VERB/0/root');

test('fills in bare words, and keeps a lemma that is given', () => {
  expect(complete(blanked(FINISHED, 2, 3, 6, 7))).toBe(FINISHED);
  const withLemma = FINISHED.replace('bano\tbano', 'bano\tmine');
  expect(complete(blanked(withLemma, 3))).toBe(withLemma);
});

test.each(['joint', 'ensemble'])('%s takes an empty UPOS for one that is still to be filled in', (name) => {
  const by = PARSER_METHODS[name].load(PARSER_METHODS[name].train(toyTrees(60), { seed: 1, isQuick: true }));
  const untagged = FINISHED.replaceAll('\tNOUN\t', '\t\t');
  expect(complete(untagged, 'ud', by)).toBe(FINISHED);
  expect(complete(blanked(untagged, 6, 7), 'ud', by)).toBe(FINISHED);
});

test('a word with a UPOS keeps its first six columns, even if they are empty', () => {
  expect(complete(blanked(FINISHED, 2, 6, 7))).toBe(blanked(FINISHED, 2));
});

test('finds the cells of a CoNLL-U Plus file by their names', () => {
  const plus = (noun: string, verb: string) =>
    `# global.columns = ID FORM UPOS DEPREL HEAD MINE\n1\tbano\tNOUN\t${noun}\t*\n2\ttavu\tVERB\t${verb}\t*\n\n`;
  expect(complete(plus('obj\t_', '_\t_'))).toBe(plus('obj\t2', 'root\t0'));
});
