/** Every job that a worker can run. */
import { checkClosed } from './check-closed';
import { findRuleFixChanges } from './fix-rule';
import type { Job } from './job';
import { lexicon } from './lexicon';
import { answerWithParser } from './parser-job';
import { precedents } from './precedents';
import { findRenameChanges } from './rename';
import { report } from './report';
import { review } from './review';
import { selfTrain } from './self-training';
import { indexSentences } from './sentence-index';
import { survey } from './survey';

export const JOBS = {
  answerWithParser,
  checkClosed,
  findRenameChanges,
  findRuleFixChanges,
  indexSentences,
  lexicon,
  precedents,
  report,
  review,
  selfTrain,
  survey,
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ResultOf<Name extends JobName> =
  (typeof JOBS)[Name] extends Job<never, infer Result> ? Result : never;
