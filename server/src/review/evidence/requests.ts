/**
 * The Grew request that matches each word with some traits, once.
 *
 *     form “the”, relation det   →   pattern { X [form="the"|"The"]; H -[det]-> X }
 */
import { nameInRequests } from '../../grew/features';
import { labelLiteral, textLiteral, valueLiteral } from '../../grew/syntax/literals';
import { foldCase } from '../../order/hide-order';
import type { SentenceGraph } from '../../tree/graph';
import { entryOf } from './trait-counts';
import { ABSENT, NO, type Trait, type TraitName, type TraitValue } from './traits';

/** A trait that is asked to have no value in particular only has to apply. */
export interface WantedTrait extends Partial<TraitValue> {
  readonly trait: Trait;
}

type NodeName = 'X' | 'H';

/** X is the word, and H its head. */
interface RequestPart {
  readonly tests?: readonly [NodeName, string];
  readonly clause?: string;
  /** Clauses that must match as well, or must not if `isNegated`. */
  readonly filter?: string;
  readonly isNegated?: boolean;
  readonly needsHead?: boolean;
}

const cellTest = (cell: string, value: string | undefined): string =>
  value === undefined ? cell : `${cell}=${cell === 'lemma' ? textLiteral(value) : valueLiteral(value)}`;
const featureTest = (name: string, value: string): string =>
  value === ABSENT ? `!${nameInRequests(name)}` : `${nameInRequests(name)}=${valueLiteral(value)}`;

export class RequestWriter {
  /** By the form as the review compares it. */
  readonly #spellings = new Map<string, Set<string>>();
  #hasDeps = false;

  /** A request depends on the treebank: on how its forms are capitalised, and on whether it has enhanced edges. */
  add({ nodes }: SentenceGraph): void {
    for (const { row } of nodes) {
      entryOf(this.#spellings, foldCase(row.form), () => new Set<string>()).add(row.form.normalize('NFC'));
      this.#hasDeps ||= row.deps.includes(':');
    }
  }

  write(wanted: readonly WantedTrait[]): string {
    const parts = wanted.map((each) => this.#partOf(each));
    const relation = wanted.find(({ trait }) => trait.name === 'relation');
    const hasHead = parts.some(({ needsHead }) => needsHead);
    const nodes = (['X', 'H'] as const).flatMap((node) => {
      const tests = parts.flatMap(({ tests }) => (tests?.[0] === node ? tests[1] : []));
      return tests.length > 0 ? `${node} [${tests.join(', ')}]` : [];
    });
    const isNamed = wanted.some(({ trait, value }) => trait.name === 'crossing' && value !== undefined);
    const edge = relation || hasHead ? [`${isNamed ? 'e: ' : ''}H ${this.#edge(relation?.value)} X`] : [];
    // The root depends on Grew's anchor, which is no word.
    const isHeadWord = parts.some(({ tests }) => tests?.[0] === 'H' && !tests[1].startsWith('!'));
    const head = hasHead && !isHeadWord ? ['H [form<>"__0__"]'] : [];
    const clauses = [...nodes, ...head, ...edge, ...parts.flatMap(({ clause }) => clause ?? [])];
    const filters = parts.flatMap(({ filter, isNegated }) =>
      filter ? `${isNegated ? 'without' : 'with'} { ${filter} }` : [],
    );
    return [`pattern { ${clauses.join('; ')} }`, ...filters].join(' ');
  }

  #edge(relation?: string): string {
    if (relation !== undefined) return `-[${labelLiteral(relation)}]->`;
    return this.#hasDeps ? '-[!enhanced]->' : '->';
  }

  #formTest(form = ''): string {
    return `form=${[...(this.#spellings.get(form) ?? [form])].sort().reverse().map(textLiteral).join('|')}`;
  }

  #partOf({ trait: { name, about }, value }: WantedTrait): RequestPart {
    const [first, second, third] = about;
    const ofHead = (part: RequestPart): RequestPart => ({ ...part, needsHead: true });
    const having = (filter: string): RequestPart =>
      value === undefined ? {} : { filter, isNegated: value === NO };
    const parts: Record<TraitName, () => RequestPart> = {
      form: () => ({ tests: ['X', this.#formTest(value)] }),
      lemma: () => ({ tests: ['X', cellTest('lemma', value)] }),
      upos: () => ({ tests: ['X', cellTest('upos', value)] }),
      xpos: () => ({ tests: ['X', cellTest('xpos', value)] }),
      feature: () => (value === undefined ? {} : { tests: ['X', featureTest(first, value)] }),
      relation: () => ({}),
      side: () => ofHead({ clause: value && (value === 'before' ? 'X << H' : 'H << X') }),
      headTag: () => ofHead({ tests: ['H', cellTest('upos', value)] }),
      headLemma: () => ofHead({ tests: ['H', cellTest('lemma', value)] }),
      headRelation: () => ofHead({ clause: value && `G ${this.#edge(value)} H` }),
      headFeature: () => ofHead(value === undefined ? {} : { tests: ['H', featureTest(first, value)] }),
      // With `$` the neighbour may be the head as well.
      nextForm: () => ({ filter: `N$ [${this.#formTest(value)}]; X < N$` }),
      previousForm: () => ({ filter: `P$ [${this.#formTest(value)}]; P$ < X` }),
      dependent: () => having(`X ${this.#edge(first)} D`),
      dependentLemma: () => having(`X ${this.#edge(first)} D; D [${cellTest('lemma', second)}]`),
      dependentFeature: () => having(`X ${this.#edge(first)} D; D [${featureTest(second, third)}]`),
      sibling: () => ofHead(having(`H ${this.#edge(first)} S`)),
      crossing: () => ofHead(having(`f: A ${this.#edge()} B; e >< f`)),
    };
    return parts[name]();
  }
}
