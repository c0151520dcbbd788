import { defaultContext } from '../../server/src/checks/context';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { readSentence } from '../../server/src/conllu/sentence';
import { viewSentence, type ViewSources } from '../../server/src/views/sentence-view';

export const UD = { columns: STANDARD_COLUMNS, scheme: 'ud' } as const;

export const viewOf = (text: string, sources?: ViewSources) =>
  viewSentence(readSentence(text, STANDARD_COLUMNS), defaultContext(UD), sources);

/** “Ann buys tea and Bo milk”: a multiword token, an empty node and enhanced arcs. */
export const GAPPED = `# sent_id = gapped
# text = Ann buys tea andBo milk
1 Ann Ann PROPN _ _ 2 nsubj 2:nsubj _
2 buys buy VERB _ _ 0 root 0:root _
3 tea tea NOUN _ _ 2 obj 2:obj _
4-5 andBo _ _ _ _ _ _ _ _
4 and and CCONJ _ _ 5 cc 5.1:cc _
5 Bo Bo PROPN _ _ 2 conj 5.1:nsubj _
5.1 buys buy VERB _ _ _ _ 2:conj _
6 milk milk NOUN _ _ 5 orphan 5.1:obj _

`.replace(/^\d.*/gm, (line) => line.replaceAll(' ', '\t'));
