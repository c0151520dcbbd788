/**
 * The features of a tree's parts. In the templates, `h` is the head, `d` the dependent and `o` the other word: the
 * next sibling towards the head, or the head's own head. `h-` is the word before `h`, and `h+` the one after.
 */
import { compileTemplates, Features, type Templates } from '../../learning/features';
import { hashText, mix } from '../../learning/hash';
import { ROOT, type WordId } from '../../tree/tree';
import { agreementOf, compareFeats, MOST_FEATS } from '../morphology';
import {
  ATTRIBUTE_COUNT,
  attributeOf,
  ATTRIBUTES,
  countBetween,
  distanceClass,
  likeness,
  TAG,
  UPOS,
  type WordTable,
} from '../word-table';

const SLOTS = ['h', 'd', 'o', 'h-', 'h+', 'd-', 'd+', 'd--', 'd++'];
const [
  HEAD,
  DEPENDENT,
  OTHER,
  BEFORE_HEAD,
  AFTER_HEAD,
  BEFORE_DEPENDENT,
  AFTER_DEPENDENT,
  TWO_BEFORE,
  TWO_AFTER,
] = SLOTS.keys();
const MEASURES = [
  'distance',
  'agreement',
  'verbs',
  'marks',
  'likeHead',
  'likeDependent',
  'same',
  'd.relation',
  'o.relation',
];
const ATOMS = [...MEASURES, ...SLOTS.flatMap((slot) => ATTRIBUTES.map((name) => `${slot}.${name}`))];
const [DISTANCE, AGREEMENT, VERBS, MARKS, LIKE_HEAD, LIKE_DEPENDENT, SAME, RELATION, OTHER_RELATION] =
  MEASURES.keys();

function templates(group: string, text: string): Templates {
  const atomsOf = (template: string): number[] =>
    template
      .trim()
      .split(' ')
      .map((name) => {
        if (!ATOMS.includes(name)) throw new Error(`No such atom: ${name}`);
        return ATOMS.indexOf(name);
      });
  return compileTemplates(hashText(group), text.split(',').map(atomsOf));
}

/** Each stands twice: with the arc's direction, and with its distance too. */
const ARC = templates(
  'arc',
  `h.upos, h.tag, h.lemma h.upos, h.form, h.xpos, d.upos, d.tag, d.lemma d.upos, d.form, d.xpos,
  h.upos d.upos, h.tag d.tag, h.xpos d.xpos, h.upos d.tag, h.tag d.upos, h.feats d.upos, h.upos d.feats,
  h.lemma d.upos, h.lemma d.tag, h.upos d.lemma, h.tag d.lemma, h.form d.upos, h.upos d.form,
  h.upos d.upos agreement, h.xpos d.upos, h.upos d.xpos,
  h.upos h+.upos d-.upos d.upos, h-.upos h.upos d-.upos d.upos, h.upos h+.upos d.upos d+.upos,
  h-.upos h.upos d.upos d+.upos, h.upos h+.upos d.upos, h-.upos h.upos d.upos, h.upos d-.upos d.upos,
  h.upos d.upos d+.upos`,
);
const ARC_DETAIL = templates(
  'arc detail',
  `h.lemma d.lemma, h.form d.form, h.feats d.feats, h.feats d.tag, h.tag d.feats, h.feats d.lemma, h.lemma d.feats,
  h.xpos d.lemma, h.lemma d.xpos, h.suffix d.suffix, h.suffix d.upos, h.upos d.suffix, h.prefix d.prefix,
  h.prefix d.upos, h.upos d.prefix, h.tag d.tag agreement, h.upos d.upos same,
  h.tag h+.tag d.tag, h-.tag h.tag d.tag, h.tag d-.tag d.tag, h.tag d.tag d+.tag,
  h.xpos h+.xpos d.upos, h-.xpos h.xpos d.upos, h.upos d-.xpos d.xpos, h.upos d.xpos d+.xpos,
  h.upos h+.lemma d.upos, h-.lemma h.upos d.upos, h.upos d-.lemma d.upos, h.upos d.upos d+.lemma,
  h.upos d--.upos d-.upos d.upos, h.upos d.upos d+.upos d++.upos, h.upos d--.lemma d.upos,
  h.upos d.upos verbs, h.upos d.upos marks, h.tag d.tag verbs marks, h.upos d.lemma verbs, h.upos d.lemma marks,
  h.upos d.upos likeHead, h.upos d.upos likeDependent, h.tag d.tag likeHead likeDependent,
  h.upos d.lemma likeHead, h.upos d.upos agreement likeHead`,
);
/** Without the direction, which a language with free word order would have to learn everything twice for. */
const ARC_EITHER_WAY = templates(
  'arc either way',
  `h.lemma d.lemma, h.lemma d.tag, h.tag d.lemma, h.tag d.tag, h.upos d.upos agreement, agreement, h.lemma d.case`,
);
const RELATION_TEMPLATES = templates(
  'relation',
  `d.upos, d.tag, d.lemma, d.form, d.xpos, d.suffix, h.tag, h.lemma, h.upos d.upos distance, h.tag d.tag,
  h.xpos d.xpos, h.upos d.lemma, h.upos d.upos agreement, h.upos d.upos same, h.upos d.upos verbs marks,
  d-.upos d.upos, d.upos d+.upos, d-.lemma d.upos, d.upos d+.lemma, d--.upos d-.upos d.upos, h-.upos h.upos, h.upos h+.upos`,
);
const RELATION_EITHER_WAY = templates(
  'relation either way',
  `d.tag, d.feats, d.lemma, d.lemma d.case, h.lemma d.tag, h.feats d.tag, h.lemma d.lemma, h.upos d.tag agreement`,
);
const SIBLING = templates(
  'sibling',
  `d.upos o.upos, d.tag o.tag, h.upos d.upos o.upos, h.tag d.tag o.tag, h.upos d.xpos o.xpos, d.lemma o.upos,
  d.upos o.lemma, d.lemma o.lemma, h.lemma d.upos o.upos, h.upos d.lemma o.upos, h.upos d.upos o.lemma,
  d.upos o.upos distance, d.upos o.upos agreement, h.upos d.upos o.upos marks,
  d.relation o.relation, h.upos d.relation o.relation, d.relation o.relation distance, d.relation o.lemma,
  d-.upos d.upos o.upos, d.upos d+.upos o.upos, d.upos o.upos h+.upos h.upos, d.upos o.upos h-.upos h.upos`,
);
const GRANDPARENT = templates(
  'grandparent',
  `d.upos o.upos, h.upos d.upos o.upos, h.tag d.tag o.tag, h.upos d.xpos o.xpos, d.lemma o.upos, d.upos o.lemma,
  d.lemma o.lemma, h.lemma d.upos o.upos, h.upos d.lemma o.upos, h.tag d.lemma o.tag, h.upos d.upos o.lemma,
  h.upos d.upos o.upos distance, d.relation h.upos o.upos same, d.relation o.relation, d.relation o.relation h.tag,
  d.lemma o.relation, d.tag o.relation h.upos, d.relation o.relation o.upos, d.relation o.relation distance`,
);
const CROSSING = templates(
  'crossing',
  `verbs, d.relation, d.relation distance, h.upos d.upos, h.tag d.tag, d.lemma, h.upos d.upos agreement, d.relation marks`,
);

/** Room for the templates and for what is added for each of a word's FEATS, with a tree's context to spare. */
const CAPACITY = 1024;
/** Words farther than this from the dependent are not looked at as lying between it and its head. */
const FARTHEST_BETWEEN = 40;
const NOT_READ = -9;

/** Each method fills the same buffer and returns it. */
export class PartFeatures {
  readonly features = new Features(CAPACITY);
  private readonly atoms = new Int32Array(ATOMS.length);
  private readonly comparisons = new Int32Array(MOST_FEATS);
  /** Which word each slot of `atoms` holds. One part mostly shares its words with the part before. */
  private readonly wordsRead = new Int32Array(SLOTS.length);
  private tableRead: WordTable | undefined;

  arc(table: WordTable, head: WordId, dependent: WordId): Features {
    const { features, atoms, comparisons } = this;
    const direction = this.start(table, head, dependent);
    this.readSurroundings(table, head, dependent);
    features.addTemplates(ARC, atoms, direction);
    features.repeatWith(atoms[DISTANCE]);
    features.addTemplates(ARC_DETAIL, atoms, direction);
    features.addTemplates(ARC_EITHER_WAY, atoms, 0);

    const { morphology, categories } = table;
    const pair = mix(attributeOf(table, head, UPOS), attributeOf(table, dependent, UPOS));
    const directed = mix(pair, direction);
    features.addEach(morphology[head].items, directed);
    features.addEach(morphology[dependent].items, directed ^ 1);
    features.addEach(comparisons, pair, compareFeats(morphology[head], morphology[dependent], comparisons));
    let seen = 0;
    for (let step = 1, steps = stepsBetween(head, dependent); step <= steps; step++) {
      const between = dependent - step * direction;
      if (seen & (1 << categories[between])) continue;
      seen |= 1 << categories[between];
      features.add(mix(directed, attributeOf(table, between, UPOS)));
    }
    return this.finish();
  }

  relation(table: WordTable, head: WordId, dependent: WordId): Features {
    const { features, atoms } = this;
    const direction = this.start(table, head, dependent);
    this.readSurroundings(table, head, dependent);
    features.addTemplates(RELATION_TEMPLATES, atoms, direction);
    features.addTemplates(RELATION_EITHER_WAY, atoms, 0);
    features.addEach(table.morphology[dependent].items, 1);
    features.addEach(table.morphology[head].items, attributeOf(table, dependent, TAG));
    return this.finish();
  }

  /** `sibling` is the head itself for the dependent that is nearest to it. */
  sibling(
    table: WordTable,
    head: WordId,
    dependent: WordId,
    sibling: WordId,
    relation: number,
    siblingRelation: number,
  ): Features {
    const { atoms } = this;
    const direction = this.start(table, head, dependent);
    const other = sibling === head ? table.wordCount + 1 : sibling;
    this.read(table, OTHER, other);
    this.readNeighbours(table, head, dependent);
    atoms[DISTANCE] = distanceClass(sibling, dependent);
    atoms[AGREEMENT] = agreementOf(table.morphology[other], table.morphology[dependent]);
    atoms[MARKS] = countBetween(table.marksUpTo, sibling, dependent);
    atoms[RELATION] = relation;
    atoms[OTHER_RELATION] = siblingRelation;
    this.features.addTemplates(SIBLING, atoms, direction);
    return this.finish();
  }

  grandparent(
    table: WordTable,
    head: WordId,
    dependent: WordId,
    grandparent: WordId,
    relation: number,
    headRelation: number,
  ): Features {
    const { atoms } = this;
    this.start(table, head, dependent);
    this.read(table, OTHER, grandparent);
    atoms[DISTANCE] = grandparent === ROOT ? 0 : distanceClass(grandparent, dependent);
    atoms[SAME] = likeness(table, grandparent, head);
    atoms[RELATION] = relation;
    atoms[OTHER_RELATION] = headRelation;
    const order =
      Number(head < dependent) + 2 * Number(grandparent < head) + 4 * Number(grandparent < dependent);
    this.features.addTemplates(GRANDPARENT, atoms, order);
    return this.finish();
  }

  /** These count once for each arc that crosses this one. */
  crossing(table: WordTable, head: WordId, dependent: WordId, relation: number): Features {
    const direction = this.start(table, head, dependent);
    this.measure(table, head, dependent);
    this.atoms[RELATION] = relation;
    this.features.addTemplates(CROSSING, this.atoms, direction);
    return this.finish();
  }

  /** Returns the direction from head to dependent. */
  private start(table: WordTable, head: WordId, dependent: WordId): number {
    if (table !== this.tableRead) this.wordsRead.fill(NOT_READ);
    this.tableRead = table;
    this.features.clear();
    this.read(table, HEAD, head);
    this.read(table, DEPENDENT, dependent);
    return head < dependent ? 1 : -1;
  }

  private finish(): Features {
    this.features.applyDropout();
    return this.features;
  }

  private read({ attributes, wordCount }: WordTable, slot: number, word: number): void {
    const { atoms, wordsRead } = this;
    if (wordsRead[slot] === word) return;
    wordsRead[slot] = word;
    const from = (word < 0 || word > wordCount ? wordCount + 1 : word) * ATTRIBUTE_COUNT;
    const to = MEASURES.length + slot * ATTRIBUTE_COUNT;
    for (let index = 0; index < ATTRIBUTE_COUNT; index++) atoms[to + index] = attributes[from + index];
  }

  private readNeighbours(table: WordTable, head: WordId, dependent: WordId): void {
    this.read(table, BEFORE_HEAD, head - 1);
    this.read(table, AFTER_HEAD, head === ROOT ? -1 : head + 1);
    this.read(table, BEFORE_DEPENDENT, dependent - 1);
    this.read(table, AFTER_DEPENDENT, dependent + 1);
  }

  private readSurroundings(table: WordTable, head: WordId, dependent: WordId): void {
    this.readNeighbours(table, head, dependent);
    this.read(table, TWO_BEFORE, dependent - 2);
    this.read(table, TWO_AFTER, dependent + 2);
    this.measure(table, head, dependent);
    let likeHead = 0;
    let likeDependent = 0;
    for (let step = stepsBetween(head, dependent); step > 0; step--) {
      const tag = attributeOf(table, head < dependent ? dependent - step : dependent + step, TAG);
      if (tag === attributeOf(table, head, TAG)) likeHead++;
      if (tag === attributeOf(table, dependent, TAG)) likeDependent++;
    }
    this.atoms[LIKE_HEAD] = Math.min(likeHead, 2);
    this.atoms[LIKE_DEPENDENT] = Math.min(likeDependent, 2);
    this.atoms[SAME] = likeness(table, head, dependent);
  }

  private measure(table: WordTable, head: WordId, dependent: WordId): void {
    const { atoms } = this;
    atoms[DISTANCE] = distanceClass(head, dependent);
    atoms[AGREEMENT] = agreementOf(table.morphology[head], table.morphology[dependent]);
    atoms[VERBS] = countBetween(table.verbsUpTo, head, dependent);
    atoms[MARKS] = countBetween(table.marksUpTo, head, dependent);
  }
}

function stepsBetween(head: WordId, dependent: WordId): number {
  return Math.min(Math.abs(head - dependent) - 1, FARTHEST_BETWEEN);
}
