/** A word's likeliest heads, from where words like it find theirs. It needs no training, and no finished tree. */
import { isFilled, type Row } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import type { Sentence } from '../conllu/sentence';
import { totalOf, type Counts } from '../learning/counts';
import { SentenceGraph } from '../tree/graph';
import { NO_HEAD, ROOT, type Heads, type WordId } from '../tree/tree';
import { TAGS } from '../glossary/tags';
import { formKey, headPlace, lookUp, type Lexicon } from './lexicon';

/** A score for each head of a word, by position, with the root at 0. Higher is likelier. */
export type HeadScorer = (sentence: Sentence, word: WordId) => ArrayLike<number>;

export interface RankedHead {
  /** Nothing for the root. */
  readonly head: Row | undefined;
  readonly makesCycle: boolean;
}

/** How many cases a wider context counts for, against those of a narrower one. */
const BACK_OFF_CASES = 3;
/** Of the likelihood that it would otherwise have. */
const CROSSING_ARC = 0.1;
const SECOND_ROOT = 0.02;
const FUNCTION_WORD_AS_HEAD = 0.05;

/** Every other word and the root, the likeliest first. Those that would make a cycle come last. */
export function rankPossibleHeads(sentence: Sentence, word: WordId, scorer: HeadScorer): RankedHead[] {
  const scores = scorer(sentence, word);
  const graph = new SentenceGraph(sentence);
  const isBelow = (head: WordId): boolean => graph.dominates(word, head);
  return Array.from({ length: sentence.words.length + 1 }, (_, head) => head)
    .filter((head) => head !== word)
    .sort((a, b) => Number(isBelow(a)) - Number(isBelow(b)) || scores[b] - scores[a])
    .map((head) => ({
      head: head === ROOT ? undefined : sentence.words[head - 1],
      makesCycle: isBelow(head),
    }));
}

export function lexiconHeadScorer(lexicon: Lexicon, scheme: Scheme): HeadScorer {
  return (sentence, word) => {
    const { words, heads } = new SentenceGraph(sentence);
    const tags = likelyTags(lexicon, words);
    const byTag = smoothed(lookUp(lexicon, 'head', tags[word - 1]));
    const byForm = smoothed(lookUp(lexicon, 'head', formKey(words[word - 1].form), tags[word - 1]));
    return heads.map((_, head) => {
      if (head === word) return 0;
      const place = headPlace(tags, word, head);
      return (
        byForm(place, byTag(place, firstGuess(tags, word, head, scheme))) *
        fitWithOtherArcs(heads, word, head)
      );
    });
  };
}

/** Each word's UPOS, or else the one that its form most often has. */
export function likelyTags(lexicon: Lexicon, words: readonly Row[]): string[] {
  return words.map(({ form, upos }) => {
    if (isFilled(upos)) return upos;
    const [analysis] = lookUp(lexicon, 'analysis', formKey(form)).keys() as Iterable<string | undefined>;
    return analysis?.split('\t')[1] ?? upos;
  });
}

function smoothed(counts: Counts): (value: string, prior: number) => number {
  const total = totalOf(counts);
  return (value, prior) => ((counts.get(value) ?? 0) + BACK_OFF_CASES * prior) / (total + BACK_OFF_CASES);
}

/** For a treebank with no arcs yet: near words, content words, and above all verbs. */
function firstGuess(tags: readonly string[], word: WordId, head: WordId, scheme: Scheme): number {
  const tag = tags[word - 1];
  if (head === ROOT) return tag === 'VERB' ? 0.5 : 0.02;
  const headTag = tags[head - 1];
  const nearness = 0.2 / Math.sqrt(Math.abs(head - word));
  if (headTag === 'PUNCT' || (scheme === 'ud' && TAGS.get(headTag)?.isFunctionWord)) {
    return nearness * FUNCTION_WORD_AS_HEAD;
  }
  const wantedTags = ['DET', 'ADJ', 'ADP', 'NUM'].includes(tag) ? ['NOUN', 'PROPN'] : ['VERB'];
  return wantedTags.includes(headTag) ? nearness : nearness / 4;
}

function fitWithOtherArcs(heads: Heads, word: WordId, head: WordId): number {
  if (head === ROOT) return heads.some((other, id) => other === ROOT && id !== word) ? SECOND_ROOT : 1;
  const side = (id: WordId): number => Math.sign((id - word) * (id - head));
  const crosses = heads.some((other, id) => id !== word && other !== NO_HEAD && side(id) * side(other) < 0);
  return crosses ? CROSSING_ARC : 1;
}
