/** Cross-fitting: each sentence is judged by the model that learned from the other folds. */
import { hashText, mix } from './hash';

export const FOLD_COUNT = 3;

type Forms = readonly { readonly form: string }[];

/** Goes by the sorted lower-cased forms, so that copies of a sentence fall together however they are annotated. */
export function sentenceKey(words: Forms): number {
  const forms = words.map(({ form }) => form.toLowerCase()).sort();
  return mix(hashText(forms.join('\t')), forms.length) >>> 0;
}

export function foldOf(key: number): number {
  return key % FOLD_COUNT;
}

/** Trains a model for each fold. The result gives, for a sentence's words, the model that did not learn from them. */
export function crossFit<Sentence extends { readonly words: Forms }, Model>(
  sentences: readonly Sentence[],
  train: (others: Sentence[], fold: number) => Model,
): (words: Forms) => Model {
  const models = Array.from({ length: FOLD_COUNT }, (_, fold) => {
    const others = sentences.filter(({ words }) => foldOf(sentenceKey(words)) !== fold);
    return train(others, fold);
  });
  return (words) => models[foldOf(sentenceKey(words))];
}
