/** The heads that may be meant where HEAD breaks the tree, as fixes with the best first. */
import { parseDeps } from '../conllu/cell-lists';
import { wordNumber, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { isRootRelation, knownRelation, universalRelation } from '../conllu/universal';
import type { NewAttachment } from '../edits/reattach';
import { attachmentFixes } from './likely-fixes';
import type { Fix } from './problem';

const ROOT_HEAD = '0';
/** More would bury the light bulb's other actions. */
const MAX_HEADS = 4;

/** For a HEAD that names no other word: the head in DEPS, then the numbers one slip away, then the root. */
export function fixesOfBadHead(sentence: Sentence, word: Row, scheme: Scheme): Fix[] {
  const root = sentence.words.find(({ head }) => head === ROOT_HEAD);
  const isLostRoot = !root && isRootRelation(word.deprel);
  const guesses = isLostRoot ? [ROOT_HEAD] : [...numbersNear(word.head), root?.id ?? ROOT_HEAD];
  const heads = guesses.filter((head) => head !== ROOT_HEAD || !root).map((head) => ({ head }));
  return fixesOf(sentence, word, [...attachmentsInDeps(word), ...heads], scheme);
}

/** `blamed` is the likelier slip. Unless DEPS says otherwise, one root comes to depend on the other. */
export function fixesOfRoots(sentence: Sentence, blamed: Row, other: Row, scheme: Scheme): Fix[] {
  const fromDeps = fixesFromDeps(sentence, [blamed, other], scheme);
  if (fromDeps.length > 0) return fromDeps;
  return [
    ...attachmentFixes(sentence, blamed, { head: other.id }, scheme),
    ...(isRootRelation(blamed.deprel) ? attachmentFixes(sentence, other, { head: blamed.id }, scheme) : []),
  ];
}

/** For those of `words` whose HEAD is none of their heads in DEPS. */
export function fixesFromDeps(sentence: Sentence, words: readonly Row[], scheme: Scheme): Fix[] {
  return words
    .filter((word) => !parseDeps(word.deps).some(({ head }) => head === word.head))
    .slice(0, MAX_HEADS)
    .flatMap((word) => fixesOf(sentence, word, attachmentsInDeps(word), scheme));
}

/** The arcs with the word's own relation come first. A word that is wrongly called the root takes its relation too. */
function attachmentsInDeps({ deps, deprel }: Row): NewAttachment[] {
  const isOwn = (relation: string): boolean => universalRelation(relation) === universalRelation(deprel);
  return parseDeps(deps)
    .filter(({ relation }) => knownRelation(universalRelation(relation)) !== undefined)
    .sort((a, b) => Number(isOwn(b.relation)) - Number(isOwn(a.relation)))
    .map(({ head, relation }) =>
      isRootRelation(deprel) && !isOwn(relation) ? { head, deprel: universalRelation(relation) } : { head },
    );
}

/** `42` gives 2, 4 and 24: a digit too many, or two in the wrong order. `3-4` and `3.1` give their words. */
function numbersNear(written: string): string[] {
  if (!/^\d{1,5}$/.test(written))
    return /^\d+-\d+$/.test(written) ? written.split('-') : [/\d*/.exec(written)?.[0] ?? ''];
  const digits = Array.from(written);
  return [
    ...digits.map((_, at) => digits.toSpliced(at, 1)),
    ...digits.slice(1).map((digit, at) => digits.toSpliced(at, 2, digit, digits[at])),
  ].map((number) => number.join(''));
}

function fixesOf(
  sentence: Sentence,
  word: Row,
  attachments: readonly NewAttachment[],
  scheme: Scheme,
): Fix[] {
  const exists = (id = ''): boolean => wordNumber(id) >= 0 && wordNumber(id) <= sentence.words.length;
  return attachments
    .filter(({ head }) => exists(head) && head !== word.head)
    .filter(({ head }, index, all) => all.findIndex((other) => other.head === head) === index)
    .slice(0, MAX_HEADS)
    .flatMap((attachment) => attachmentFixes(sentence, word, attachment, scheme));
}
