/**
 * Reads a feature model in the notation of Ponti's slides, which is that of DeSR. A line gives an attribute and the
 * tokens to read it from, or, as our addition, features written out:
 *
 *     LEMMA -1 0 1 leftChild(0)
 *     UPOS(-1)&UPOS(0) DISTANCE(-1,0)&LEMMA(0)
 */
import { splitLines } from '../../conllu/blocks';
import { MOST_ATOMS } from '../../learning/features';
import { ATTRIBUTES } from '../word-table';

const STEPS = ['prev', 'next', 'leftChild', 'rightChild', 'inner'] as const;
export type TokenStep = (typeof STEPS)[number];

/** Token 0 is the next of the input, and −1 the top of the stack. The steps are taken from there, in order. */
export interface TokenReference {
  readonly position: number;
  readonly steps: readonly TokenStep[];
}

/** Those that begin with `p`, here and below, tell of the first parser's tree in revision. */
const TREE_ATTRIBUTES = [
  'deprel',
  'head',
  'valency',
  'deprels',
  'pdep',
  'ploc',
  'phlemma',
  'phpos',
  'phdep',
] as const;
const PAIR_ATTRIBUTES = ['distance', 'order', 'agreement', 'verbs', 'marks', 'same', 'parc'] as const;
export const ALL_ATTRIBUTES = [...ATTRIBUTES, ...TREE_ATTRIBUTES, ...PAIR_ATTRIBUTES];
const CONLL_X_NAMES = new Map([
  ['cpostag', 'upos'],
  ['postag', 'xpos'],
]);

export interface Atom {
  readonly attribute: (typeof ALL_ATTRIBUTES)[number];
  /** Two for a pair attribute, and otherwise one. */
  readonly tokens: readonly TokenReference[];
}

/** Each feature is a conjunction of atoms. */
export type FeatureModel = readonly (readonly Atom[])[];

export class FeatureModelError extends Error {
  /** `line` counts from 1. */
  constructor(
    readonly line: number,
    readonly reason: string,
  ) {
    super(`Line ${line} of the feature model: ${reason}.`);
  }
}

const FARTHEST_POSITION = 9;
const MOST_STEPS = 4;
const MOST_FEATURES = 1000;
/** A model with no conjunction is used with every pair of its features, whose number must stay in bounds. */
const MOST_PAIRED_FEATURES = 100;

export function readFeatureModel(text: string): FeatureModel {
  const features: Atom[][] = [];
  let pairedLimitLine: number | undefined;
  splitLines(text).forEach((line, index) => {
    for (const feature of readLine(new Symbols(line, index + 1))) {
      if (features.push(feature) > MOST_FEATURES) {
        throw new FeatureModelError(index + 1, `there are more than ${MOST_FEATURES} features`);
      }
      if (features.length > MOST_PAIRED_FEATURES) pairedLimitLine ??= index + 1;
    }
  });
  if (features.length === 0) throw new FeatureModelError(1, 'there is no feature, such as "LEMMA -1 0 1"');
  if (pairedLimitLine !== undefined && !hasConjunctions(features)) {
    const reason = `there are more than ${MOST_PAIRED_FEATURES} features, too many to pair each with each`;
    throw new FeatureModelError(pairedLimitLine, `${reason}. Drop some, or choose the pairs with "&"`);
  }
  return features;
}

export function hasConjunctions(model: FeatureModel): boolean {
  return model.some((atoms) => atoms.length > 1);
}

function* readLine(symbols: Symbols): Generator<Atom[]> {
  // DeSR's own files start each line so, and the tables of Ponti's slides have it in their heading.
  if (symbols.skip('Feature') && (symbols.skip('Tokens') || symbols.skip('Value'))) symbols.expect(undefined);
  if (symbols.peek() === undefined) return;
  if (symbols.peek(1) === '(') {
    while (symbols.peek() !== undefined) yield readConjunction(symbols);
    return;
  }
  const attribute = readAttribute(symbols);
  if (isPairAttribute(attribute)) {
    symbols.fail(`${attribute.toUpperCase()} is of two tokens: write ${attribute.toUpperCase()}(-1,0)`);
  }
  do yield [{ attribute, tokens: [readToken(symbols)] }];
  while (symbols.peek() !== undefined);
}

function readConjunction(symbols: Symbols): Atom[] {
  const atoms: Atom[] = [];
  do {
    if (atoms.length === MOST_ATOMS) symbols.fail(`a feature joins at most ${MOST_ATOMS} attributes`);
    const attribute = readAttribute(symbols);
    symbols.expect('(');
    const tokens = [readToken(symbols)];
    if (isPairAttribute(attribute)) {
      symbols.expect(',');
      tokens.push(readToken(symbols));
    }
    symbols.expect(')');
    atoms.push({ attribute, tokens });
  } while (symbols.skip('&'));
  return atoms;
}

function readAttribute(symbols: Symbols): Atom['attribute'] {
  const written = symbols.peek()?.toLowerCase() ?? '';
  const attribute = ALL_ATTRIBUTES.find((name) => name === (CONLL_X_NAMES.get(written) ?? written));
  const names = [...CONLL_X_NAMES.keys(), ...ALL_ATTRIBUTES].join(', ').toUpperCase();
  if (!attribute) return symbols.unexpected(`an attribute (${names})`);
  symbols.take();
  return attribute;
}

function readToken(symbols: Symbols): TokenReference {
  const steps: TokenStep[] = [];
  for (let step; (step = STEPS.find((name) => symbols.skip(name)));) {
    if (steps.unshift(step) > MOST_STEPS) symbols.fail(`a token is at most ${MOST_STEPS} steps away`);
    symbols.expect('(');
  }
  if (!/^-?\d+$/.test(symbols.peek() ?? ''))
    symbols.unexpected(`a position such as -1, or one of ${STEPS.join(', ')}`);
  const position = Number(symbols.take());
  if (Math.abs(position) > FARTHEST_POSITION) {
    symbols.fail(`positions run from -${FARTHEST_POSITION} to ${FARTHEST_POSITION}`);
  }
  steps.forEach(() => symbols.expect(')'));
  return { position, steps };
}

function isPairAttribute(attribute: string): boolean {
  return PAIR_ATTRIBUTES.some((name) => name === attribute);
}

const LONGEST_QUOTE = 30;

/** The words, numbers and marks of one line, up to any comment. */
class Symbols {
  private readonly symbols: readonly string[];
  private at = 0;

  constructor(
    text: string,
    private readonly line: number,
  ) {
    // Text copied from slides has typographic minus signs.
    const plain = text.split('#')[0].replace(/[−–]/g, '-');
    this.symbols = plain.match(/[^\s(),&]+|\S/g) ?? [];
  }

  peek(ahead = 0): string | undefined {
    return this.symbols.at(this.at + ahead);
  }

  take(): string | undefined {
    return this.symbols.at(this.at++);
  }

  skip(symbol: string): boolean {
    const isNext = this.peek()?.toLowerCase() === symbol.toLowerCase();
    if (isNext) this.at++;
    return isNext;
  }

  expect(symbol: string | undefined): void {
    if (this.peek() !== symbol) this.unexpected(describe(symbol));
    this.at++;
  }

  unexpected(wanted: string): never {
    return this.fail(`found ${describe(this.peek())} in place of ${wanted}`);
  }

  fail(reason: string): never {
    throw new FeatureModelError(this.line, reason);
  }
}

function describe(symbol: string | undefined): string {
  return symbol === undefined ? 'the end of the line' : JSON.stringify(symbol.slice(0, LONGEST_QUOTE));
}
