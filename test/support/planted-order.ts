import { seededRandom } from '../../server/src/learning/random';
import { block } from './documents';

export interface Phrase {
  readonly lemma: string;
  readonly isOrdinal: boolean;
  readonly isPlural: boolean;
  readonly hasArticle: boolean;
  /** The adjective's own dependents. */
  readonly adverbs: number;
  /** From 0 to 1, and nowhere in the annotation. */
  readonly luck: number;
}

export const ADJECTIVES = 'pattern { A []; N -[amod]-> A }';

/** Noun phrases of a made-up language, whose adjective comes first where `comesFirst` says so. */
export function plantedTreebank(comesFirst: (phrase: Phrase) => boolean, sentences = 600, seed = 1) {
  const random = seededRandom(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  return Array.from({ length: sentences }, (_, index) => {
    const isOrdinal = random() < 0.12;
    const phrase = {
      lemma: isOrdinal ? `nth${below(4)}` : `adj${below(25)}`,
      isOrdinal,
      isPlural: random() < 0.4,
      hasArticle: random() < 0.5,
      adverbs: below(4),
      luck: random(),
    };
    const isFirst = comesFirst(phrase);
    const [adjective, noun] = isFirst ? [1, 2] : [2, 1];
    const pair = [
      `${phrase.lemma}/ADJ/${noun}/amod/${isOrdinal ? 'NumType=Ord' : '_'}`,
      `noun${below(500)}/NOUN/0/root/Number=${phrase.isPlural ? 'Plur' : 'Sing'}`,
    ];
    const words = [
      ...(isFirst ? pair : pair.toReversed()),
      ...Array.from({ length: phrase.adverbs }, () => `adv${below(30)}/ADV/${adjective}/advmod`),
      ...(phrase.hasArticle ? [`la/DET/${noun}/det`] : []),
    ];
    return block(words.join(' '), `s${index + 1}`);
  });
}
