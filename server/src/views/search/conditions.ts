/** A condition of `stemma explain` in plain words, such as "A has NumType=Ord, and N has a det dependent". */
import type { Alternatives } from '../../explain/clauses';
import type { CountedCondition } from '../../explain/explainer';
import { isLexical } from '../../explain/factors';
import { nameInCells } from '../../grew/features';
import type { ConditionPart, ConditionView } from '../../protocol/explain';
import { counted } from '../../wording/figures';
import { quoteForm } from '../../wording/forms';
import { listOf } from '../../wording/lists';

export function viewCondition(
  { parts, ...counts }: CountedCondition,
  names: readonly string[],
): ConditionView {
  const viewPart = (part: Alternatives): ConditionPart => ({
    node: part[0].slot,
    predicate: predicateOf(part, names),
  });
  return { ...counts, parts: parts.map(viewPart) };
}

/** `subjects` stand for the request's nodes. One that would be said twice running is left out. */
export function describeCondition({ parts }: ConditionView, subjects: readonly string[]): string {
  return parts
    .map(({ node, predicate }, index) =>
      index > 0 && parts[index - 1].node === node ? predicate : `${subjects[node]} ${predicate}`,
    )
    .join(' and ');
}

function predicateOf(alternatives: Alternatives, names: readonly string[]): string {
  const [factor] = alternatives;
  const { kind, relation = '', name, value = '' } = factor;
  const words =
    isLexical({ ...factor, kind: 'feature' }) &&
    listOf(alternatives, 'or', (each) => quoteForm(each.value ?? ''), Infinity);
  const feature = `${nameInCells(name ?? '')}=${value}`;
  switch (kind) {
    case 'feature':
      if (words) return `is ${words}`;
      if (name === 'upos') return `is tagged ${value}`;
      return name === 'xpos' ? `has the XPOS ${value}` : `has ${feature}`;
    case 'atMost':
      return value === '1'
        ? 'is a phrase of one word'
        : `heads a phrase of ${counted(Number(value), 'word')} or fewer`;
    case 'atLeast':
      return `heads a phrase of ${counted(Number(value), 'word')} or more`;
    case 'relation':
      return `is attached as ${relation}`;
    case 'head':
      return `depends on a word tagged ${value}`;
    case 'before':
      return `comes before ${names[Number(value)]}`;
    case 'dependent':
      if (words) return `has ${words} as ${relation}`;
      return `has ${name === undefined ? 'a dependent' : `a word with ${feature}`} as ${relation}`;
  }
}
