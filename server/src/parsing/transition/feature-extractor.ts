/** Applies a feature model to a parser's configuration. */
import { compileTemplates, Features, type Templates } from '../../learning/features';
import { mix } from '../../learning/hash';
import { NO_HEAD, ROOT } from '../../tree/tree';
import type { Arcs } from '../corpus';
import { agreementOf, MOST_FEATS } from '../morphology';
import {
  ATTRIBUTE_COUNT,
  attributeOf,
  countBetween,
  distanceClass,
  FEATS,
  LEMMA,
  likeness,
  TAG,
  type WordTable,
} from '../word-table';
import { leaf, type Subtree, type Stack } from './configuration';
import {
  ALL_ATTRIBUTES,
  hasConjunctions,
  type TokenStep,
  type Atom,
  type FeatureModel,
  type TokenReference,
} from './feature-model';

export interface FeatureContext {
  /** May have more rows than the sentence has words, for other tags that they may take. */
  readonly table: WordTable;
  readonly wordCount: number;
  /** The first parser's tree, in revision. */
  readonly guide?: Arcs;
}

/**
 * How attributes are joined. `written` takes the model's conjunctions or, if it has none, every pair of its
 * features, which is what DeSR's quadratic kernel amounts to. `none` is for a learner that finds its own.
 */
export type Conjoining = 'written' | 'none';

const ABSENT = -99;
/** A node's valency is counted up to this on each side. */
const HIGHEST_VALENCY = 3;

/** A token is a step from an earlier token or, if there is no step, a position. */
interface TokenPlan {
  readonly step: TokenStep | undefined;
  readonly from: number;
}

interface AtomPlan {
  readonly attribute: Atom['attribute'];
  /** The attribute's place in `ALL_ATTRIBUTES`. */
  readonly column: number;
  readonly token: number;
  readonly otherToken: number;
}

export class FeatureExtractor {
  /** Each call of `read` fills this same buffer. */
  readonly features: Features;
  private readonly tokens: TokenPlan[] = [];
  private readonly atomPlans: AtomPlan[] = [];
  private readonly templates: Templates;
  /** The tokens whose FEATS stand alone in the model, and so also count one by one. */
  private readonly featsTokens: readonly number[];
  private readonly pairsAll: boolean;
  private readonly nodes: (Subtree | undefined)[];
  private readonly rows: Int32Array;
  private readonly atoms: Int32Array;
  private readonly leaves: Subtree[] = [];

  /** `group` keeps apart the features of extractors that share a table of weights. */
  constructor(
    model: FeatureModel,
    conjoining: Conjoining,
    private readonly group = 0,
  ) {
    const written = model.map((atoms) => atoms.map((atom) => this.planAtom(atom)));
    const templates = conjoining === 'none' ? this.atomPlans.map((_, atom) => [atom]) : written;
    this.templates = compileTemplates(group, templates);
    const alone = new Set(
      templates.filter((atoms) => atoms.length === 1).map(([atom]) => this.atomPlans[atom]),
    );
    this.featsTokens = [...alone].filter(({ column }) => column === FEATS).map(({ token }) => token);
    this.pairsAll = conjoining === 'written' && !hasConjunctions(model);
    const most = templates.length + this.featsTokens.length * MOST_FEATS;
    this.features = new Features(this.pairsAll ? (most * (most + 1)) / 2 : most);
    this.nodes = this.tokens.map(() => undefined);
    this.rows = new Int32Array(this.tokens.length);
    this.atoms = new Int32Array(this.atomPlans.length);
  }

  read(context: FeatureContext, stack: Stack | undefined, input: Stack | undefined): Features {
    const { features, atoms, atomPlans, rows } = this;
    const { attributes, morphology } = context.table;
    this.findTokens(context, stack, input);
    for (let index = 0; index < atomPlans.length; index++) {
      const plan = atomPlans[index];
      atoms[index] =
        plan.column < ATTRIBUTE_COUNT
          ? attributes[rows[plan.token] * ATTRIBUTE_COUNT + plan.column]
          : valueOf(plan, context, this.nodes[plan.token], this.nodes[plan.otherToken]);
    }
    features.clear();
    features.addTemplates(this.templates, atoms, 0);
    for (const token of this.featsTokens)
      features.addEach(morphology[rows[token]].items, mix(token, this.group));
    if (this.pairsAll) features.addPairs();
    features.applyDropout();
    return features;
  }

  private findTokens(context: FeatureContext, stack: Stack | undefined, input: Stack | undefined): void {
    const { tokens, nodes, rows } = this;
    for (let index = 0; index < tokens.length; index++) {
      const { step, from } = tokens[index];
      let node: Subtree | undefined;
      if (step) node = this.follow(step, nodes[from], context.wordCount);
      else {
        let list = from < 0 ? stack : input;
        for (let depth = from < 0 ? -from - 1 : from; depth > 0 && list; depth--) list = list.rest;
        node = list?.top;
      }
      nodes[index] = node;
      rows[index] = node ? node.row : context.table.wordCount + 1;
    }
  }

  private follow(step: TokenStep, node: Subtree | undefined, wordCount: number): Subtree | undefined {
    if (!node) return undefined;
    if (step === 'leftChild') return node.before;
    if (step === 'rightChild') return node.after;
    if (step === 'inner') return node.inner;
    const word = node.word + (step === 'next' ? 1 : -1);
    if (word < ROOT || word > wordCount) return undefined;
    while (this.leaves.length <= word) this.leaves.push(leaf(this.leaves.length));
    return this.leaves[word];
  }

  private planAtom({ attribute, tokens }: Atom): number {
    const [token, otherToken = token] = tokens.map((each) => this.planToken(each));
    return placeIn(this.atomPlans, {
      attribute,
      column: ALL_ATTRIBUTES.indexOf(attribute),
      token,
      otherToken,
    });
  }

  private planToken({ position, steps }: TokenReference): number {
    const start = placeIn(this.tokens, { step: undefined, from: position });
    return steps.reduce((from, step) => placeIn(this.tokens, { step, from }), start);
  }
}

/** Adds the plan unless its like is there. */
function placeIn<Plan extends object>(plans: Plan[], plan: Plan): number {
  const keys = Object.keys(plan) as (keyof Plan)[];
  const place = plans.findIndex((other) => keys.every((key) => other[key] === plan[key]));
  return place >= 0 ? place : plans.push(plan) - 1;
}

function valueOf(
  { attribute }: AtomPlan,
  { table, guide }: FeatureContext,
  node?: Subtree,
  other?: Subtree,
): number {
  if (!node || !other) return ABSENT;
  switch (attribute) {
    case 'deprel':
      return node.relation;
    case 'agreement':
      return agreementOf(table.morphology[node.row], table.morphology[other.row]);
    case 'valency':
      return Math.min(node.beforeCount, HIGHEST_VALENCY) * 8 + Math.min(node.afterCount, HIGHEST_VALENCY);
    case 'deprels':
      return node.relationBits;
    case 'order':
      return Number(node.word < other.word);
    case 'distance':
      return distanceClass(node.word, other.word);
    case 'verbs':
      return countBetween(table.verbsUpTo, node.word, other.word);
    case 'marks':
      return countBetween(table.marksUpTo, node.word, other.word);
    case 'same':
      return likeness(table, node.row, other.row);
    case 'head':
      return node.head === NO_HEAD ? 0 : distanceClass(node.word, node.head);
    default:
      return guide && node.word !== ROOT ? guidedValue(attribute, table, guide, node, other) : ABSENT;
  }
}

/** The additional features of Attardi and Dell'Orletta (2009). */
function guidedValue(
  attribute: Atom['attribute'],
  table: WordTable,
  guide: Arcs,
  node: Subtree,
  other: Subtree,
): number {
  const head = guide.heads[node.word];
  switch (attribute) {
    case 'pdep':
      return guide.relations[node.word];
    case 'ploc':
      return head === ROOT ? 0 : Math.sign(head - node.word);
    case 'phlemma':
      return attributeOf(table, head, LEMMA);
    case 'phpos':
      return attributeOf(table, head, TAG);
    case 'phdep':
      return guide.relations[head];
    default: {
      const otherHead = guide.heads[other.word];
      return head === other.word ? 1 : otherHead === node.word ? 2 : otherHead === head ? 3 : 0;
    }
  }
}
