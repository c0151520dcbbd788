/** Looks up the names in a strategy, such as `Seq(Onf(tidy), Try(last))`. */
import { counted } from '../wording/figures';
import { didYouMean, nearestNames } from '../wording/suggestions';
import { GrewError } from './errors';
import type { NamedStrategy, Package, RewriteRule, RuleFile } from './rule-file';
import { oneOf } from './scope';
import { parseStrategy } from './syntax/parse';
import type { StrategySyntax, Term } from './syntax/syntax-tree';

/** How many strategies each operator takes, where that is fixed. */
const ARITIES = { Onf: 1, Iter: 1, Pick: 1, Try: 1, If: 3, Seq: undefined, Alt: undefined };

export type Strategy =
  /** One step of any of these rules, which are in the order in which they are tried. */
  | { readonly kind: 'rules'; readonly rules: readonly RewriteRule[] }
  /** A named strategy is a `Seq` of one, so that it can contain itself. */
  | { readonly kind: keyof typeof ARITIES; readonly parts: readonly Strategy[] };

/** `text` is a name such as `main`, or a whole strategy. Throws a `GrewError` at the first mistake. */
export function compileStrategy(text: string, { top }: RuleFile): Strategy {
  const named = new Map<NamedStrategy, { kind: 'Seq'; parts: Strategy[] }>();
  const compile = ({ name, args }: StrategySyntax, home: Package): Strategy => {
    if (args) {
      const kind = oneOf(Object.keys(ARITIES), name, 'an operator') as keyof typeof ARITIES;
      const arity = ARITIES[kind] ?? args.length;
      if (args.length !== arity)
        throw new GrewError(
          `Expected ${counted(arity, 'strategy', 'strategies')} in ${kind}, but found ${args.length}.`,
          name.place,
        );
      return { kind, parts: args.map((part) => compile(part, home)) };
    }
    if (name.text === 'Empty') return { kind: 'Seq', parts: [] };
    const member = findMember(name, home);
    if (member.kind === 'rule') return { kind: 'rules', rules: [member] };
    // Grew tries the last rule of a package first, and leaves out the packages within it.
    if (member.kind === 'package')
      return {
        kind: 'rules',
        rules: [...member.members.values()].filter((each) => each.kind === 'rule').reverse(),
      };
    const strategy = named.get(member) ?? { kind: 'Seq', parts: [] };
    named.set(member, strategy);
    return strategy;
  };
  const strategy = compile(parseStrategy(text), top);
  // The loop also reaches the strategies that are added while it runs.
  for (const [{ syntax, home }, { parts }] of named) parts.push(compile(syntax, home));
  return strategy;
}

/** In the package where the name is written, and then in those around it. */
function findMember({ text, place }: Term, home: Package): RewriteRule | NamedStrategy | Package {
  const visible: string[] = [];
  for (let around: Package | undefined = home; around; around = around.parent) {
    const member = memberAt(around, text.split('.'));
    if (member) return member;
    visible.push(...namesIn(around));
  }
  throw new GrewError(
    `No rule, package or strategy is named ${text}.${didYouMean(nearestNames(text, visible))}`,
    place,
  );
}

function memberAt(
  { members }: Package,
  [name, ...rest]: readonly string[],
): RewriteRule | NamedStrategy | Package | undefined {
  const member = members.get(name);
  if (rest.length === 0) return member;
  return member?.kind === 'package' ? memberAt(member, rest) : undefined;
}

function namesIn({ members }: Package): string[] {
  return [...members].flatMap(([name, member]) => [
    name,
    ...(member.kind === 'package' ? namesIn(member).map((inner) => `${name}.${inner}`) : []),
  ]);
}
