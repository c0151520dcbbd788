/** Parsers of different kinds, each with one vote. */
import * as z from 'zod/mini';
import { isFilled } from '../conllu/row';
import { nestArrays, nestedParameters, readChecked, type Parameters } from '../learning/model-format';
import { splitProgress } from '../learning/training';
import { ROOT, type Tree } from '../tree/tree';
import { constraintsOf } from './constraints';
import { graph } from './graph/graph';
import { loadInventory, ROOT_CATEGORY, takeInventory } from './inventory';
import { joint } from './joint/joint';
import {
  withTags,
  type ParsedWord,
  type Parser,
  type ParserMethod,
  type ParserOptions,
  type ParserParameters,
  type WordToParse,
} from './parser';
import { revision } from './transition/revision';
import { shiftReduce } from './transition/shift-reduce';
import { vote } from './vote';

export const ensemble: ParserMethod = { train, load };

export const MEMBER_METHODS = { 'shift-reduce': shiftReduce, revision, graph, joint };

interface Member {
  readonly name: string;
  readonly method: keyof typeof MEMBER_METHODS;
  readonly options?: Pick<ParserOptions, 'direction' | 'skipsTagger'>;
  /** Its share of the training time. */
  readonly cost: number;
}

/**
 * Ties go to the earlier, so the more accurate come first. `graph` votes twice, from two seeds: where word order is
 * free it is far ahead of the others, who would otherwise outvote it to the tree's loss.
 */
const MEMBERS: readonly Member[] = [
  { name: 'graph', method: 'graph', cost: 2 },
  { name: 'joint', method: 'joint', cost: 4 },
  { name: 'second graph', method: 'graph', cost: 2 },
  {
    name: 'joint backward',
    method: 'joint',
    options: { direction: 'backward', skipsTagger: true },
    cost: 2.5,
  },
  { name: 'revision', method: 'revision', cost: 1 },
];
const QUICK_MEMBERS = MEMBERS.slice(0, 3);

const MOST_MEMBERS = 32;
const settingsSchema = z.object({
  members: z
    .array(
      z.object({
        name: z.string(),
        method: z.enum(['shift-reduce', 'revision', 'graph', 'joint']),
        settings: z.unknown(),
      }),
    )
    .check(z.minLength(1), z.maxLength(MOST_MEMBERS)),
});

function train(trees: readonly Tree[], { seed, isQuick, onProgress }: ParserOptions): ParserParameters {
  const members = isQuick ? QUICK_MEMBERS : MEMBERS;
  const stages = splitProgress(
    onProgress,
    members.map(({ cost }) => cost),
  );
  const trained = members.map(({ name, method, options }, index) => ({
    name,
    method,
    ...MEMBER_METHODS[method].train(trees, {
      ...options,
      seed: seed + index,
      isQuick,
      onProgress: stages[index],
    }),
  }));
  const inventory = takeInventory(trees);
  return {
    settings: {
      ...inventory.settings,
      members: trained.map(({ name, method, settings }) => ({ name, method, settings })),
    },
    arrays: trained.reduce(
      (arrays, member) => ({ ...arrays, ...nestArrays(member.name, member) }),
      inventory.arrays,
    ),
  };
}

function load(parameters: Parameters): Parser {
  const inventory = loadInventory(parameters);
  const members = readChecked(settingsSchema, parameters.settings).members.map(
    ({ name, method, settings }) => ({
      method,
      parser: MEMBER_METHODS[method].load(nestedParameters(parameters, name, settings)),
    }),
  );
  const tagger = members.find(({ method }) => method === 'joint');
  const tagBareWords = (words: readonly WordToParse[]): readonly ParsedWord[] | undefined =>
    words.some(({ upos }) => !isFilled(upos)) ? tagger?.parser.parse(words) : undefined;

  const parse = (given: readonly WordToParse[]): ParsedWord[] => {
    const tagged = tagBareWords(given);
    const words = withTags(given, tagged);
    const ballots = members.map((member) =>
      member === tagger && tagged ? tagged : member.parser.parse(words),
    );
    const categoryOf = (word: number): number =>
      word === ROOT ? ROOT_CATEGORY : inventory.categoryOf(words[word - 1].upos);
    const choices = vote(ballots, {
      ...constraintsOf(words, inventory),
      relationFor: (word, head) =>
        inventory.relations[inventory.usualRelations(categoryOf(word), categoryOf(head))[0]],
    });
    return choices.map((choice, index) => {
      const deprel = words[index].knownDeprel ?? choice.deprel;
      const tags = tagged?.[index].tags;
      const votes = ballots.map((ballot) => ballot[index]);
      return { head: choice.head, deprel, votes, ...(tags && { tags }) };
    });
  };

  return {
    allowsSeveralRoots: inventory.hasSeveralRoots,
    parse,
    headScorer: (words) => members[0].parser.headScorer(withTags(words, tagBareWords(words))),
  };
}
