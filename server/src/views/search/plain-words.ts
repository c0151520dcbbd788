/** In the Search view, `in front` is short for a request that finds these forms or lemmas side by side. */
import { anyCaseLiteral, textLiteral } from '../../grew/syntax/literals';

const REQUEST_SIGNS = /[{}[\]]|->|^\s*%./;

/** A request is given back as it is. */
export function requestOfText(text: string): string {
  if (REQUEST_SIGNS.test(text) || text.trim() === '') return text;
  const words = text.trim().split(/\s+/);
  const names = words.length === 1 ? ['X'] : words.map((_, index) => `W${index + 1}`);
  const nodes = words.map(
    (word, index) => `${names[index]} [form=${anyCaseLiteral(word)}]|[lemma=${textLiteral(word)}]`,
  );
  const order = names.slice(1).map((name, index) => `${names[index]} < ${name}`);
  return `pattern { ${[...nodes, ...order].join('; ')} }`;
}
