import type { Sentence } from '../conllu/sentence';
import { checkSentence } from './check-sentence';
import type { CheckContext } from './context';
import type { Problem } from './problem';

/** The errors of a sentence that is written without its comments, as an edit asks for them while it tries arcs. */
export function errorsInRows(sentence: Sentence, context: CheckContext): Problem[] {
  return checkSentence(sentence, { ...context, needsMetadata: false }).filter(
    ({ severity }) => severity === 'error',
  );
}
