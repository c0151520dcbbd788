/** Every job that a worker can run, and every service that it can keep loaded. */
import { examineGrewFile } from '../search/grew-file-outline';
import { loadSearchService } from '../search/search-service';
import { findAcceptedChanges } from './accept-findings';
import { checkClosed } from './check-closed';
import { compare } from './compare';
import { findRuleFixChanges } from './fix-rule';
import type { Job } from './job';
import { lexicon } from './lexicon';
import { findMarkedOrders } from './marked-orders';
import { loadOwnChecksService } from './own-checks-service';
import { mergeConflicts } from './merge-conflicts';
import { loadParserService } from './parser-job';
import { reportOnRelease, updateLanguageData } from './release';
import { findRenameChanges } from './rename';
import { report } from './report';
import { review } from './review';
import { findRewriteChanges } from './rewrite';
import { selfTrain } from './self-training';
import { indexSentences } from './sentence-index';
import { survey } from './survey';
import { tokenise } from './tokenise';

export const JOBS = {
  checkClosed,
  findMarkedOrders,
  examineGrewFile,
  findAcceptedChanges,
  compare,
  findRenameChanges,
  findRewriteChanges,
  findRuleFixChanges,
  indexSentences,
  lexicon,
  mergeConflicts,
  report,
  reportOnRelease,
  review,
  selfTrain,
  survey,
  tokenise,
  updateLanguageData,
};

export const SERVICES = {
  ownChecks: loadOwnChecksService,
  parser: loadParserService,
  search: loadSearchService,
};

export type JobName = keyof typeof JOBS;
export type ServiceName = keyof typeof SERVICES;
export type InputOf<Name extends JobName | ServiceName> = Parameters<
  (typeof JOBS & typeof SERVICES)[Name]
>[0];
export type QuestionOf<Name extends ServiceName> = Parameters<ReturnType<(typeof SERVICES)[Name]>>[0];
export type AnswerOf<Name extends ServiceName> = ReturnType<ReturnType<(typeof SERVICES)[Name]>>;
export type ResultOf<Name extends JobName> =
  (typeof JOBS)[Name] extends Job<never, infer Result> ? Result : never;
