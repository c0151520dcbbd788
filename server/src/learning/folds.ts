/** Cross-fitting: each sentence is judged by the model that learned from the other folds. */
import { hashText, mix } from './hash';

export const FOLD_COUNT = 3;

/** Goes by the sorted lower-cased forms, so that copies of a sentence fall together however they are annotated. */
export function sentenceKey(words: readonly { readonly form: string }[]): number {
  const forms = words.map(({ form }) => form.toLowerCase()).sort();
  return mix(hashText(forms.join('\t')), forms.length) >>> 0;
}

export function foldOf(key: number): number {
  return key % FOLD_COUNT;
}
