/** A finding in plain words. */
import type { FindingPattern, FindingText, Reason, SuggestedCell } from '../protocol/findings';
import { featuresIn, groupKeyOf, patternOf } from '../review/finding-pattern';
import { confidenceOf, isStrong, type Finding } from '../review/findings';
import { changedFeatures, withChanges } from '../review/suspicion';
import { arcOf } from '../tree/arc';
import { ROOT, type Tree, type WordId } from '../tree/tree';
import { counted, percentOf } from '../wording/figures';
import { isolate, quoteForm, shortenTo } from '../wording/forms';
import { reasonOf } from './reasons';

/** In words, on each side. */
const EXCERPT_REACH = 7;
/** Below this probability the suggestion is called a guess. */
const GUESS = 0.3;
const MOST_LISTED_CELLS = 4;
const LONGEST_LABEL = 40;

/** `twinName` says where the other copy of a duplicate stands. */
export function describeFinding(
  tree: Tree,
  finding: Finding,
  countedReasons: readonly Reason[],
  twinName = '',
): FindingText {
  const { kind, word, changes, score } = finding;
  const pattern = patternOf(tree, finding);
  const broken = finding.mendedRule
    ? [`The annotation breaks the rule ${finding.mendedRule}, and the suggestion does not.`]
    : [];
  const reasons = [
    ...countedReasons,
    ...[...broken, ...otherReasons(tree, finding, twinName)].map((text) => reasonOf(text)),
  ];
  const reattached = changes
    .filter(({ column }) => column === 'HEAD' || column === 'DEPREL')
    .map((each) => each.word);
  return {
    kind,
    word,
    form: tree.words[word - 1].form,
    changes,
    arcs: [...new Set(reattached)].map((each) => arcOf(withChanges(tree, changes), each)),
    score,
    confidence: confidenceOf(finding),
    isStrong: isStrong(finding),
    pattern,
    groupKey: groupKeyOf(pattern),
    groupLabel: labelOf(pattern, tree.words[word - 1]),
    ...describeChange(tree, finding),
    excerpt: excerptAround(tree, word),
    reasons:
      reasons.length > 0
        ? reasons
        : [reasonOf('Most words with this tag, ending and features form their lemma as suggested.')],
  };
}

function labelOf(
  { kind, words, annotated, suggested }: FindingPattern,
  { upos }: Tree['words'][number],
): string {
  const subject = kind === 'deps' || words === upos ? words : quoteForm(shortenTo(LONGEST_LABEL, words));
  if (kind === 'duplicate') return `${subject}: annotated in two ways`;
  const column = kind === 'lemma' ? 'lemma ' : kind === 'deps' ? 'DEPS ' : '';
  return `${subject}: ${column}${isolate(annotated)} → ${isolate(suggested)}`;
}

function describeChange(
  tree: Tree,
  { kind, word, head, deprel, changes }: Finding,
): Pick<FindingText, 'change' | 'summary'> {
  const formOf = (id: WordId): string => quoteForm(tree.words[id - 1].form);
  const nameOf = (id: WordId): string => `${formOf(id)} (${id})`;
  const suggested = withChanges(tree, changes);
  const [newHead, newRelation] = [suggested.heads[word], suggested.words[word - 1].deprel];
  const [first] = changes;
  const ask = (fact: string, question: string, change: string): Pick<FindingText, 'change' | 'summary'> => ({
    change,
    summary: `${nameOf(word)} ${fact}. Should it ${question}?`,
  });
  switch (kind) {
    case 'arc': {
      const fact = `is ${deprel} of ${nameOf(head)}`;
      if (newHead === head) return ask(fact, `be ${newRelation}`, `${deprel} → ${newRelation}`);
      const from = `${deprel} of ${formOf(head)}`;
      if (suggested.heads[head] === word) {
        const role = newHead === ROOT ? 'the root' : `${newRelation} of ${nameOf(newHead)}`;
        const question = `be ${role}, with ${formOf(head)} as its ${suggested.words[head - 1].deprel}`;
        return ask(fact, question, `${from} → the head of ${formOf(head)}`);
      }
      const to = `${newRelation === deprel ? '' : `${newRelation} `}of ${formOf(newHead) === formOf(head) ? 'another ' : ''}${formOf(newHead)}`;
      return ask(fact, `be ${newRelation} of ${nameOf(newHead)}`, `${from} → ${to}`);
    }
    case 'upos': {
      if (newRelation === deprel)
        return ask(`is tagged ${first.old}`, `be ${first.value}`, `${first.old} → ${first.value}`);
      const change = `${first.old} ${deprel} → ${first.value} ${newRelation}`;
      return ask(`is tagged ${first.old}, and is ${deprel}`, `be ${first.value} and ${newRelation}`, change);
    }
    case 'lemma': {
      const [old, value] = [first.old, first.value].map(quoteForm);
      return ask(`has the lemma ${old}`, `be ${value}`, `lemma ${old} → ${value}`);
    }
    case 'feats': {
      const [old, value] = [first.old, first.value].map((feats) => featuresIn(feats, changedFeatures(first)));
      return ask(`has ${old}`, `have ${value}`, `${old} → ${value}`);
    }
    case 'deps':
      return ask(`has ${first.old} in DEPS`, `have ${first.value}`, `DEPS ${first.old} → ${first.value}`);
    case 'duplicate':
      return {
        change:
          changes.length === 1 ? describeCell(first) : `${counted(changes.length, 'cell')} as in its copy`,
        summary: 'This sentence is annotated in two ways. Should it be like its copy?',
      };
  }
}

function describeCell({ column, old, value }: SuggestedCell): string {
  return `${column} ${isolate(old)} → ${isolate(value)}`;
}

function otherReasons({ words }: Tree, finding: Finding, twinName: string): string[] {
  const { kind, head, deprel, changes, probability } = finding;
  if (kind === 'deps')
    return [`Its basic arc is ${head}:${deprel}, which DEPS nearly always repeats in this treebank.`];
  if (kind === 'duplicate') {
    const cells = changes.map(
      (change) => `${quoteForm(words[change.word - 1].form)} (${change.word}): ${describeCell(change)}`,
    );
    const more = cells.length - MOST_LISTED_CELLS;
    return [
      `The copy is ${twinName}.`,
      ...cells.slice(0, MOST_LISTED_CELLS),
      ...(more > 0 ? [`And ${counted(more, 'more cell')}.`] : []),
    ];
  }
  if (!probability)
    return kind === 'arc'
      ? ['To a model of the other sentences, the arcs here fit better the other way round.']
      : [];
  const { annotated, suggested } = probability;
  return [
    suggested > annotated
      ? `A model of the other sentences gives the suggestion ${percentOf(suggested)}, and the annotation ${percentOf(annotated)}.`
      : `In the other sentences, ${deprel} seldom has its head in such a place.`,
    ...(suggested < GUESS ? ['The suggestion is only a guess: the repair may lie elsewhere.'] : []),
  ];
}

function excerptAround({ words }: Tree, word: WordId): string {
  const [first, last] = [Math.max(1, word - EXCERPT_REACH), Math.min(words.length, word + EXCERPT_REACH)];
  const forms = words.slice(first - 1, last).map(({ form }) => form);
  return isolate([...(first > 1 ? ['…'] : []), ...forms, ...(last < words.length ? ['…'] : [])].join(' '));
}
