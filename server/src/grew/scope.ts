/** What the names in a request, its keys and its commands stand for. */
import { didYouMean, nearestNames } from '../wording/suggestions';
import { listOf } from '../wording/lists';
import { GrewError, type SourcePlace } from './errors';
import type { RuleLexicon } from './lexicon';
import type { Term } from './syntax/syntax-tree';

/** A feature, value or relation that the text names, to be held against what a treebank has. */
export interface Mention {
  /** A `label-value` is that of one feature of a label, as in `1=nsubj`. */
  readonly kind: 'feature' | 'value' | 'label' | 'label-value';
  /** Whose value it is. */
  readonly feature?: string;
  readonly text: string;
  readonly place: SourcePlace;
  /** A command writes it, so the treebank need not have it yet. */
  readonly isWritten?: boolean;
}

/** The part of `X.upos` before the dot. A slot is an index into a match's nodes, edges or lexicons. */
export type Owner =
  | { readonly kind: 'node' | 'edge' | 'lexicon'; readonly slot: number }
  | { readonly kind: 'meta' | 'global'; readonly slot?: undefined };

export class Scope {
  constructor(
    readonly lexicons: readonly RuleLexicon[] = [],
    readonly mentions: Mention[] = [],
    /** By slot. */
    readonly nodeNames: string[] = [],
    readonly edgeNames: string[] = [],
  ) {}

  /** For `with`, `without` and commands, whose new names the others do not see. */
  inner(mentions = this.mentions): Scope {
    return new Scope(this.lexicons, mentions, [...this.nodeNames], [...this.edgeNames]);
  }

  declare(kind: 'node' | 'edge', { text, place }: Term): number {
    const taken = this.find(text)?.kind;
    if (taken === 'meta' || taken === 'global') throw new GrewError(`The name ${text} is reserved.`, place);
    if (taken)
      throw new GrewError(`Expected a new name, but ${text} is already ${WITH_ARTICLE[taken]}.`, place);
    return (kind === 'node' ? this.nodeNames : this.edgeNames).push(text) - 1;
  }

  find(name: string): Owner | undefined {
    if (name === 'meta' || name === 'global') return { kind: name };
    if (this.nodeNames.includes(name)) return { kind: 'node', slot: this.nodeNames.indexOf(name) };
    if (this.edgeNames.includes(name)) return { kind: 'edge', slot: this.edgeNames.indexOf(name) };
    const slot = this.lexicons.findIndex((lexicon) => lexicon.name === name);
    return slot < 0 ? undefined : { kind: 'lexicon', slot };
  }

  owner({ text, place }: Term): Owner {
    const owner = this.find(text);
    if (owner) return owner;
    const names = [...this.nodeNames, ...this.edgeNames, ...this.lexicons.map(({ name }) => name)];
    const known = names.length === 0 ? '' : ` The names here are ${listOf(names, 'and')}.`;
    throw new GrewError(
      `Nothing is named ${text}. A node is declared by ${text} [] or by an edge.${known}`,
      place,
    );
  }

  slot(kind: 'node' | 'edge', name: Term): number {
    const owner = this.owner(name);
    if (owner.kind === kind) return owner.slot;
    throw new GrewError(
      `Expected ${WITH_ARTICLE[kind]}, but ${name.text} is ${WITH_ARTICLE[owner.kind]}.`,
      name.place,
    );
  }

  /** The two halves of `X.upos`. */
  split({ text, place }: Term): { owner: Owner; feature: Term } {
    const [name, feature, ...more] = text.split('.');
    if (more.length > 0) throw new GrewError('Expected one dot. Text with dots goes in quotes.', place);
    const owner = this.owner({ kind: 'name', text: name, place: { ...place, length: name.length } });
    const column = place.column + name.length + 1;
    return {
      owner,
      feature: { kind: 'name', text: feature, place: { ...place, column, length: feature.length } },
    };
  }

  field(slot: number, field: Term): number {
    const { fields, name } = this.lexicons[slot];
    return fields.indexOf(oneOf(fields, field, `a field of ${name}`));
  }

  mention(
    kind: Mention['kind'],
    { text, place }: Term,
    more: Pick<Mention, 'feature' | 'isWritten'> = {},
  ): void {
    this.mentions.push({ kind, text, place, ...more });
  }
}

const WITH_ARTICLE = {
  node: 'a node',
  edge: 'an edge',
  lexicon: 'a lexicon',
  meta: 'reserved',
  global: 'reserved',
};

/** The name as it is written, if it is one of these. */
export function oneOf(names: Iterable<string>, { text, place }: Term, what: string): string {
  const known = [...names];
  if (known.includes(text)) return text;
  const advice =
    didYouMean(nearestNames(text, known)) || (known.length > 0 ? ` Use ${listOf(known, 'or')}.` : '');
  throw new GrewError(`Expected ${what}, but found ${text}.${advice}`, place);
}

/** What a table has under the name that is written. */
export function valueNamed<Value>(table: ReadonlyMap<string, Value>, name: Term, what: string): Value {
  return table.get(oneOf(table.keys(), name, what)) as Value;
}
