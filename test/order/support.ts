import fc from 'fast-check';
import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { readSentence } from '../../server/src/conllu/sentence';
import { hideOrder } from '../../server/src/order/hide-order';
import { linearize, type Linearizer } from '../../server/src/order/linearizer';
import { treeOf } from '../../server/src/tree/graph';
import type { Tree } from '../../server/src/tree/tree';
import { anyHeads } from '../support/arbitraries';
import { tree } from '../support/documents';
import { toyBlocks } from '../support/toy-language';

export const toyTrees = (count: number, seed = 1) =>
  toyBlocks(count, seed).map((block) => treeOf(readSentence(block, STANDARD_COLUMNS), 'other')!);

const WORDS = [
  'Bano/NOUN/nsubj',
  'liku/NOUN/obj',
  'ta/DET/det',
  'Ta/DET/det',
  'ÓLO/ADJ/amod',
  ',/PUNCT/punct',
];

/** Any shape over a few words, so that twins are common. */
export const anyTree = (maxWords = 12) =>
  fc
    .tuple(
      anyHeads(maxWords),
      fc.array(fc.constantFrom(...WORDS), { minLength: maxWords, maxLength: maxWords }),
    )
    .map(([heads, words]) =>
      tree(
        heads
          .slice(1)
          .map((head, index) => words[index].replace(/\/(?=\w+$)/, `/${head}/`))
          .join(' '),
      ),
    );

export const trainedOn = (method, trees: readonly Tree[], seed = 1) =>
  method.train(trees.map(hideOrder), { seed });

export const predictedText = (linearizer: Linearizer, sentence: Tree) =>
  linearize(linearizer, sentence)
    .order.map((id) => sentence.words[id - 1].form)
    .join(' ');
