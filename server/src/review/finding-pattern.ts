/** What makes findings alike, so that they can be accepted or dismissed together. */
import { attributeIn } from '../conllu/cell-lists';
import type { FindingPattern, FindingText } from '../protocol/findings';
import { ROOT, type Tree } from '../tree/tree';
import { changedFeatures, withChanges } from './suspicion';
import { formOf, isFunctionWord } from './words';

export function groupKeyOf({ kind, words, annotated, suggested }: FindingPattern): string {
  return [kind, words, annotated, suggested].join('\t');
}

/**
 * Function words are alike by their form, and other words by their tag, where that leaves one question to decide.
 * Which of two nouns a word belongs to, or whether it is a name, has to be decided for each form.
 */
export function patternOf(
  tree: Tree,
  { kind, word, changes }: Pick<FindingText, 'kind' | 'word' | 'changes'>,
): FindingPattern {
  const cells = tree.words[word - 1];
  const form = formOf(cells);
  const formOrTag = isFunctionWord(cells) ? form : cells.upos;
  const [first] = changes;
  const pattern = (words: string, describe: (each: Tree) => string): FindingPattern => ({
    kind,
    words,
    annotated: describe(tree),
    suggested: describe(withChanges(tree, changes)),
  });
  const isChanged = (column: string): boolean => changes.some((change) => change.column === column);
  switch (kind) {
    case 'arc':
      return pattern(isChanged('HEAD') ? form : formOrTag, ({ words, heads }) => {
        const { deprel } = words[word - 1];
        if (heads[word] === ROOT) return deprel;
        const head = words[heads[word] - 1];
        return `${deprel} of ${isChanged('HEAD') ? formOf(head) : head.upos}`;
      });
    case 'upos':
      return pattern(form, ({ words }) => {
        const { upos, deprel } = words[word - 1];
        return isChanged('DEPREL') ? `${upos} ${deprel}` : upos;
      });
    case 'feats':
      return pattern(formOrTag, ({ words }) => featuresIn(words[word - 1].feats, changedFeatures(first)));
    case 'deps':
      return {
        kind,
        words: cells.deprel,
        annotated: relationsIn(first.old),
        suggested: relationsIn(first.value),
      };
    case 'lemma':
      return { kind, words: form, annotated: first.old, suggested: first.value };
    case 'duplicate':
      return { kind, words: tree.words.map(formOf).join(' '), annotated: first.old, suggested: first.value };
  }
}

/** `Number=Sing, no Person` */
export function featuresIn(feats: string, names: readonly string[]): string {
  const describe = (name: string, value = attributeIn(feats, name)): string =>
    value === undefined ? `no ${name}` : `${name}=${value}`;
  return names.map((name) => describe(name)).join(', ');
}

function relationsIn(deps: string): string {
  return deps.replace(/(?<=^|\|)[\d.]+:/g, '');
}
