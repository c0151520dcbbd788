/** The same sentence, annotated in two ways. */
import { wordIds, type Tree } from '../../tree/tree';
import { changesTo, type Suspicion } from '../suspicion';

/** In words. A shorter text, such as a name or a greeting, may well be meant in two ways. */
const SHORT_SENTENCE = 4;

/** The suggestion is the annotation of `twin`, which has the same forms. Nothing if that changes no reviewed cell. */
export function suspectDuplicate(tree: Tree, twin: Tree): Suspicion | undefined {
  const changes = wordIds(tree.heads).flatMap((word) => {
    const { upos, lemma, xpos, feats, deprel } = twin.words[word - 1];
    const arc = { HEAD: twin.heads[word], DEPREL: deprel };
    return changesTo(tree, word, { UPOS: upos, ...arc, LEMMA: lemma, FEATS: feats, XPOS: xpos });
  });
  // A copy that is not finished yet contradicts nothing.
  const first = changes.find(
    ({ column, old, value }) => column === 'FEATS' || (old !== '_' && value !== '_'),
  );
  if (!first) return undefined;
  const suggestion = {
    changes: [first, ...changes.filter((change) => change !== first)],
    measures: { short: Number(tree.words.length < SHORT_SENTENCE) },
  };
  return { kind: 'duplicate', word: first.word, suggestions: [suggestion] };
}
