import { seededRandom } from '../../server/src/learning/random';
import { block } from './documents';

/**
 * Sentences of an invented verb-final language: subject, perhaps an adverb, object, verb, full stop. Determiners
 * come before their noun and adjectives after it.
 */
export function toyBlocks(count: number, seed = 1) {
  const random = seededRandom(seed);
  const pick = (forms: string) => forms.split(' ')[Math.floor(random() * forms.split(' ').length)];
  return Array.from({ length: count }, (_, index) => {
    const verb = { form: pick('tavu melo kiri sona pelu'), upos: 'VERB', deprel: 'root', head: undefined };
    const phrase = (deprel: string) => {
      const noun = {
        form: pick('bano liku rema dosi fena gulo hiva naku'),
        upos: 'NOUN',
        deprel,
        head: verb,
      };
      const before = random() < 0.7 ? [{ form: pick('ta mi'), upos: 'DET', deprel: 'det', head: noun }] : [];
      const after =
        random() < 0.5 ? [{ form: pick('olo ena uri asa'), upos: 'ADJ', deprel: 'amod', head: noun }] : [];
      return [...before, noun, ...after];
    };
    const adverb =
      random() < 0.3 ? [{ form: pick('zem vok'), upos: 'ADV', deprel: 'advmod', head: verb }] : [];
    const stop = { form: '.', upos: 'PUNCT', deprel: 'punct', head: verb };
    const words = [...phrase('nsubj'), ...adverb, ...phrase('obj'), verb, stop];
    const cells = words.map(({ form, upos, head, deprel }) =>
      [form, upos, words.indexOf(head) + 1, deprel].join('/'),
    );
    return block(cells.join(' '), `toy-${seed}-${index + 1}`);
  });
}
