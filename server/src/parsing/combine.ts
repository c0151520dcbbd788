/** One tree from several annotations of a sentence, whether by parsers or by people. */
import type { Sentence } from '../conllu/sentence';
import type { HeadAndRelation } from '../tree/arc';
import { NO_HEAD, ROOT } from '../tree/tree';
import { annotatedArcsOf, completionOf, refuseShape, type Completion } from './complete';
import { vote } from './vote';

export interface CombiningRules {
  /** Otherwise the result has several roots only where one of the annotations does. */
  readonly needsSingleRoot: boolean;
  /** For an arc that no annotation gives a fitting relation. */
  readonly rootRelation: string;
  readonly otherRelation: string;
}

/** The sentences must have the same words. The cells are those to change in the first, which also wins ties. */
export function combineSentences(sentences: readonly Sentence[], rules: CombiningRules): Completion {
  const [first] = sentences;
  const refusal = refuseShape(first);
  if (refusal !== undefined) return { refusal };
  const ballots = sentences.map(annotatedArcsOf);
  if (ballots.every((ballot) => ballot.every(({ head }) => head === NO_HEAD))) {
    return { refusal: 'No file gives any of its words a head.' };
  }
  const hasSeveralRoots = (ballot: HeadAndRelation[]): boolean =>
    ballot.filter(({ head }) => head === ROOT).length > 1;
  const choices = vote(ballots, {
    hasSingleRoot: rules.needsSingleRoot || !ballots.some(hasSeveralRoots),
    relationFor: (_, head) => (head === ROOT ? rules.rootRelation : rules.otherRelation),
  });
  return completionOf(first, choices);
}
