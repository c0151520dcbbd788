/** Tells the cell keys which columns this treebank fills, and which have a closed set of values. */
import { COLUMN_USAGE } from '../../protocol/editing';
import { isUsuallyFilled, lookUp } from '../../lexicon/lexicon';
import { currentLexicon, requestLexicon } from '../../workspace/open/lexicon-task';
import { handle, type ServerFeature } from '../session';

export const serveColumnUsage: ServerFeature = (session) => {
  handle(session, COLUMN_USAGE, ({ uri }) => {
    const file = session.workspace.file(uri);
    if (!file) return null;
    void requestLexicon(file);
    const lexicon = currentLexicon(file);
    const morphology = (...upos: string[]): string[] =>
      (['XPOS', 'FEATS'] as const).filter(
        (column) => isUsuallyFilled(lexicon, column, ...upos) ?? isUsuallyFilled(lexicon, column),
      );
    return {
      toFill: [
        ...(['LEMMA', 'UPOS'] as const).filter((column) => isUsuallyFilled(lexicon, column) ?? true),
        'HEAD',
        'DEPREL',
      ],
      toFillAfterTag: Array.from(lookUp(lexicon, 'upos').keys(), (upos) => [upos, morphology(upos)] as const),
      toFillAfterOtherTags: morphology(),
      closed: file.document.dialect.scheme === 'other' ? ['HEAD'] : ['UPOS', 'HEAD', 'DEPREL'],
    };
  });
  return {};
};
