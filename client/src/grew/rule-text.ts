import type { RuleDraft } from '../../../server/src/protocol/rewrite';

/** A whole rule file, with one clause a line so that each is easily changed or deleted. */
export function ruleText(
  { change, name, clauses, commands, changesArc }: RuleDraft,
  traits: RuleDraft['traits'],
): string {
  const block = (keyword: string, lines: readonly string[]): string[] => [
    `  ${keyword} {`,
    ...lines.map((line) => `    ${line};`),
    '  }',
  ];
  return [
    `% ${change}`,
    ...(changesArc ? ['% deps: follow'] : []),
    `rule ${name} {`,
    ...block('pattern', [...new Set([...clauses, ...traits.flatMap((trait) => trait.clauses)])]),
    ...block('commands', commands),
    '}',
    '',
    `strat main { Onf(${name}) }`,
    '',
  ].join('\n');
}
