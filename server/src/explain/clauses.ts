/** A condition in Grew's language, such as `A [lemma="petit"|"grand"]; N -[det]-> Dep`, fit to stand in `with { }`. */
import { labelLiteral, textLiteral, valueLiteral } from '../grew/syntax/literals';
import type { Scope } from '../grew/scope';
import { isLexical, type Factor } from './factors';

/** It holds if one of these does. They differ only in their value. */
export type Alternatives = readonly Factor[];

export function clausesOf(parts: readonly Alternatives[], { nodeNames, edgeNames }: Scope): string {
  const taken = new Set([...nodeNames, ...edgeNames]);
  const newName = (stem: string): string => {
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem}${number}`;
    taken.add(name);
    return name;
  };
  const clausesOfPart = (alternatives: Alternatives): string[] => {
    const [factor] = alternatives;
    const { kind, slot, relation = '', name, value = '' } = factor;
    const node = nodeNames[slot];
    const literal = isLexical({ ...factor, kind: 'feature' }) ? textLiteral : valueLiteral;
    const values = alternatives.map((each) => literal(each.value ?? '')).join('|');
    const test = (owner: string): string[] => (name === undefined ? [] : [`${owner} [${name}=${values}]`]);
    switch (kind) {
      case 'feature':
        return test(node);
      case 'atMost':
        return [`proj_size(${node}) <= ${value}`];
      case 'atLeast':
        return [`proj_size(${node}) >= ${value}`];
      case 'relation':
        return [`* -[${labelLiteral(relation)}]-> ${node}`];
      case 'before':
        return [`${node} << ${nodeNames[Number(value)]}`];
      case 'head': {
        const head = newName('Head');
        return [`${head} -[!enhanced]-> ${node}`, ...test(head)];
      }
      case 'dependent': {
        const dependent = newName('Dep');
        return [`${node} -[${labelLiteral(relation)}]-> ${dependent}`, ...test(dependent)];
      }
    }
  };
  return parts.flatMap(clausesOfPart).join('; ');
}
