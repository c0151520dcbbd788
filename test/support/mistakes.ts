import { block } from './documents';
import { toyBlocks } from './toy-language';

/** The adjective follows the first noun, as always, but hangs on the second. Its DEPS mirror the basic arcs. */
export const WRONG_HEAD = block(
  'ta/DET/2/det bano/NOUN/7/nsubj olo/ADJ/6/amod zem/ADV/7/advmod mi/DET/6/det liku/NOUN/7/obj tavu/VERB/0/root ./PUNCT/7/punct',
  'wrong-head',
).replace(/\t(\d)\t(\w+)\t_\t_$/gm, '\t$1\t$2\t$1:$2\t_');

/** The second determiner is called an adjective. */
export const WRONG_RELATION = block(
  'rema/NOUN/5/nsubj ena/ADJ/1/amod ta/DET/4/amod dosi/NOUN/5/obj kiri/VERB/0/root ./PUNCT/5/punct',
  'wrong-relation',
);

export const cleanTreebank = (trees = 300) => toyBlocks(trees).join('');
export const treebankWithMistakes = (trees = 300) => WRONG_HEAD + WRONG_RELATION + cleanTreebank(trees);

const withTags = (sentId: string, { verb = 'VERB', adverb = 'ADV', determiner = 'DET' }, noun: string) =>
  block(
    `mi/${determiner}/2/det ${noun}/NOUN/5/nsubj zem/${adverb}/5/advmod naku/NOUN/5/obj sona/${verb}/0/root ./PUNCT/5/punct`,
    sentId,
  );

/** Once a verb is tagged NOUN, twice the adverb “zem” ADJ, and twice the determiner “mi” PRON. */
export const WRONG_TAGS = [
  withTags('verb', { verb: 'NOUN' }, 'bano'),
  ...['liku', 'rema'].map((noun) => withTags(`adverb-${noun}`, { adverb: 'ADJ' }, noun)),
  ...['fena', 'gulo'].map((noun) => withTags(`determiner-${noun}`, { determiner: 'PRON' }, noun)),
].join('');
