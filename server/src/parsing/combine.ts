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

/** The `others` are the other annotations' arcs for the words of the `first`, which wins ties and has its cells changed. */
export function combineSentences(
  first: Sentence,
  others: readonly HeadAndRelation[][],
  rules: CombiningRules,
): Completion {
  const refusal = refuseShape(first);
  if (refusal !== undefined) return { refusal };
  const ballots = [annotatedArcsOf(first), ...others];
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
