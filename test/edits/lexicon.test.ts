import { describe, expect, test } from 'vitest';
import { explainFeature, explainRelation, explainTag } from '../../server/src/glossary/glossary';
import { countLexicon, EMPTY_LEXICON } from '../../server/src/lexicon/lexicon';
import { lexiconHeadScorer, rankPossibleHeads } from '../../server/src/lexicon/heads';
import { suggestAnalyses, suggestFeatures, suggestValues } from '../../server/src/lexicon/suggestions';
import { sentence } from '../support/documents';
import { toyBlocks } from '../support/toy-language';
import { read } from './support';

const lexicon = countLexicon(
  [
    'owls/NOUN/2/nsubj/Number=Plur hunt/VERB/0/root/Tense=Pres mice/NOUN/2/obj/Number=Plur',
    'cats/NOUN/2/nsubj/Number=Plur hunt/VERB/0/root/Tense=Pres',
    'the/DET/2/det hunt/NOUN/0/root/Number=Sing',
  ].map(sentence),
);

function suggested(words: string, id: number, column, known = lexicon) {
  const unfinished = sentence(words);
  return suggestValues(known, unfinished, unfinished.words[id - 1], column, 'ud').map(({ value }) => value);
}

describe('suggestions', () => {
  test('a form gets its analyses, the commonest first, whatever its case', () => {
    expect(suggestAnalyses(lexicon, sentence('Hunt/_/_/_').words[0])).toMatchObject([
      { analysis: { LEMMA: 'hunt', UPOS: 'VERB', FEATS: 'Tense=Pres' }, evidence: { count: 2, total: 3 } },
      { analysis: { LEMMA: 'hunt', UPOS: 'NOUN', FEATS: 'Number=Sing' }, evidence: { count: 1, total: 3 } },
    ]);
  });

  test('features fit the UPOS', () => {
    expect(suggested('hunt/NOUN/_/_', 1, 'FEATS')[0]).toBe('Number=Sing');
    expect(suggestFeatures(lexicon, sentence('sleep/VERB/_/_').words[0], 'ud')[0].value).toBe('Tense=Pres');
  });

  test('relations fit the two tags and the side', () => {
    const words = 'dogs/NOUN/2/_ see/VERB/0/_ birds/NOUN/2/_';
    expect([1, 3].map((id) => suggested(words, id, 'DEPREL')[0])).toEqual(['nsubj', 'obj']);
    expect(suggested(words, 2, 'DEPREL')).toEqual(['root']);
    expect(suggested(words, 1, 'DEPREL')).not.toContain('root');
  });

  test('a subtype of root is offered for the root, and for no other word', () => {
    const known = countLexicon([sentence('owls/NOUN/2/nsubj hunt/VERB/0/root:top')]);
    const words = 'dogs/NOUN/2/_ see/VERB/0/_';
    expect(suggested(words, 2, 'DEPREL', known)).toEqual(['root:top', 'root']);
    expect(suggested(words, 1, 'DEPREL', known)).not.toContain('root:top');
  });

  test('an empty treebank gets the inventory', () => {
    expect(suggested('!/_/_/_', 1, 'UPOS', EMPTY_LEXICON)).toHaveLength(17);
    expect(suggested('!/_/_/_', 1, 'UPOS', EMPTY_LEXICON)[0]).toBe('PUNCT');
    expect(suggested('a/DET/2/_ b/NOUN/0/root', 1, 'DEPREL', EMPTY_LEXICON)[0]).toBe('det');
  });
});

describe('heads', () => {
  const ranked = (words: string, id: number, known) =>
    rankPossibleHeads(sentence(words), id, lexiconHeadScorer(known, 'ud')).map(
      ({ head }) => head?.form ?? 'root',
    );

  test('follow the habits of the language, also for untagged words', () => {
    const toy = countLexicon(toyBlocks(50).map(read));
    const words = 'bano/_/_/_ olo/_/_/_ ta/_/_/_ liku/_/_/_ tavu/_/_/_';
    expect([1, 2, 3, 4, 5].map((id) => ranked(words, id, toy)[0])).toEqual([
      'tavu',
      'bano',
      'liku',
      'tavu',
      'root',
    ]);
  });

  test('that would make a cycle come last', () => {
    expect(ranked('a/VERB/2/dep b/NOUN/_/_ c/PUNCT/_/_', 2, EMPTY_LEXICON).at(-1)).toBe('a');
  });
});

test('the glossary explains what it knows, and repeats nothing that it does not', () => {
  expect(explainTag('AUX')?.guideline).toBe('https://universaldependencies.org/u/pos/AUX_.html');
  expect(explainFeature('Case=Acc,Nom')?.meaning).toMatch(/: accusative or nominative\.$/);
  expect(explainFeature('Number[psor]=<b>')?.term).toBe('Number');
  expect(explainRelation('obl:agent:by', 'ud')?.guideline).toMatch(/dep\/obl-agent\.html$/);
  expect(explainRelation('nmod:<b>', 'ud')?.term).toBe('nmod');
  expect(explainRelation('comp:obj@x', 'sud')?.term).toBe('comp:obj');
  expect([explainTag('constructor'), explainRelation('obj', 'other')]).toEqual([undefined, undefined]);
});
