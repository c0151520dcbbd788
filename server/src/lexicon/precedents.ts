import type { FormPrecedents } from '../edits/new-words';
import { commonestFirst } from '../learning/counts';
import { formKey, headKind, lookUp, type Lexicon } from './lexicon';

/** The lexicon as the edits that add words consult it. */
export function precedentsIn(lexicon: Lexicon): FormPrecedents {
  return {
    analysesOf: (form) =>
      Array.from(lookUp(lexicon, 'analysis', formKey(form)), ([analysis, count]) => {
        const [lemma, upos, xpos, feats] = analysis.split('\t');
        return { lemma, upos, xpos, feats, count };
      }),
    relationOf({ form, upos }, head) {
      const kind = head.isBefore ? headKind([head.upos, upos], 2, 1) : headKind([upos, head.upos], 1, 2);
      const commonest = commonestFirst(lookUp(lexicon, 'deprel', formKey(form), upos, kind)).at(0);
      return commonest && { deprel: commonest[0], count: commonest[1] };
    },
  };
}
