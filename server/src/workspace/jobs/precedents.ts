/** The examples behind a count. */
import { sentencesOf } from '../../conllu/file';
import { nameWord } from '../../conllu/identity';
import { metadata, type Sentence } from '../../conllu/sentence';
import type { Example, ExampleGroup, ExampleQuery, Precedents } from '../../protocol/review';
import { isPatternKind } from '../../review/patterns';
import { findPrecedents, type Precedent } from '../../review/precedents';
import { treeOf } from '../../tree/graph';
import type { Tree } from '../../tree/tree';
import { excerptOf, predicateOf, subjectOf } from '../../views/patterns';
import { counted, grouped } from '../../wording/figures';
import { UserError } from '../user-error';
import { filesOf, readCorpus, sentenceAt, type Corpus, type TreebankSource } from './corpus';
import type { Observer } from './job';
import { REVIEWED_WORDS } from './review';

export interface PlacedTree extends Tree {
  readonly path: string;
  readonly firstLine: number;
  readonly sentence: Sentence;
}

/** Each example's `uri` is still its file's path. */
export function* precedents(
  { source, query }: { readonly source: TreebankSource; readonly query: ExampleQuery },
  { log }: Observer,
): Generator<Precedents> {
  const { kind, key, analysis } = query;
  if (!isPatternKind(kind)) throw new UserError(`There are no examples of the kind "${kind}".`);
  const pattern = { kind, key };
  const corpus = query.countsCopies ? undefined : readCorpus(source, REVIEWED_WORDS, log);
  const groups = findPrecedents(corpus ? distinctTrees(corpus) : everyTree(source, log), pattern)
    .filter((group) => group.analysis === (analysis ?? group.analysis))
    .map((group): ExampleGroup => ({
      label: predicateOf(pattern, group.analysis),
      cases: group.cases,
      examples: group.examples.map(exampleOf),
    }));
  const isSample = corpus && corpus.trees.length < corpus.size;
  const note = isSample
    ? `From a sample: ${grouped(corpus.trees.length)} of the ${counted(corpus.size, 'tree')}.`
    : undefined;
  yield { title: subjectOf(pattern), note, groups };
}

/** Copies included, in the order of the files. */
export function* everyTree(source: TreebankSource, log: Observer['log']): Generator<PlacedTree> {
  for (const { path, file } of filesOf(source, log)) {
    for (const { sentence, firstLine } of sentencesOf(file)) {
      const tree = treeOf(sentence, file.dialect.scheme);
      if (tree) yield { ...tree, path, firstLine, sentence };
    }
  }
}

function* distinctTrees({ trees }: Corpus): Generator<PlacedTree> {
  for (const origin of trees.toSorted(
    (a, b) => a.path.localeCompare(b.path, 'en') || a.firstLine - b.firstLine,
  )) {
    const sentence = sentenceAt(origin);
    const tree = treeOf(sentence, origin.dialect.scheme);
    if (tree) yield { ...tree, path: origin.path, firstLine: origin.firstLine, sentence };
  }
}

function exampleOf({ tree, word }: Precedent<PlacedTree>): Example {
  const { path, firstLine, sentence } = tree;
  return {
    uri: path,
    line: firstLine + sentence.words[word - 1].line,
    name: nameWord(sentence, word),
    sentId: metadata(sentence, 'sent_id'),
    excerpt: excerptOf(tree, word),
  };
}
