/** Suspicious FEATS: a value that is wrong, missing or superfluous. */
import { attributeIn, joinFeatures, parseAttribute, splitList } from '../../conllu/cell-lists';
import { commonestFirst } from '../../learning/counts';
import { wordIds, type WordId } from '../../tree/tree';
import { ABSENT } from '../evidence/traits';
import { floored, type RatedTree } from '../models/rated-tree';
import { changesTo, type Suspicion } from '../suspicion';
import { hasReliableForm } from '../words';

/** A value is suspicious below the first probability, if another has the second. */
const [SUSPICIOUS, CONVINCING] = [Math.log(0.3), Math.log(0.5)];

/** The numbers are log-probabilities. */
interface RatedFeature {
  readonly name: string;
  readonly old: string;
  readonly value: string;
  readonly annotated: number;
  readonly suggested: number;
}

export function suspectFeatures(rated: RatedTree): Suspicion[] {
  const { tree } = rated;
  return wordIds(tree.heads).flatMap((word) => {
    const changed = hasReliableForm(tree, word) ? betterFeatures(rated, word) : [];
    if (!changed.some(isOdd)) return [];

    const { feats } = tree.words[word - 1];
    const kept = splitList(feats).filter(
      (item) => !changed.some(({ name }) => name === parseAttribute(item).name),
    );
    const added = changed
      .filter(({ value }) => value !== ABSENT)
      .map(({ name, value }) => `${name}=${value}`);
    const worst = changed.reduce((a, b) => (b.annotated < a.annotated ? b : a));
    const suggestion = {
      changes: changesTo(tree, word, { FEATS: joinFeatures([...kept, ...added]) }),
      probability: { annotated: Math.exp(worst.annotated), suggested: Math.exp(worst.suggested) },
      measures: { featureSurprise: Math.log1p(-worst.annotated) },
    };
    return { kind: 'feats', word, suggestions: [suggestion] };
  });
}

function isOdd({ annotated, suggested }: RatedFeature): boolean {
  return annotated <= SUSPICIOUS && suggested > CONVINCING;
}

/**
 * The changes that give the word its likeliest features. Each feature is rated alone, so the choice is among the
 * combinations that the treebank uses: a verb does not lose its Person and keep its Mood.
 */
function betterFeatures({ tree, models, hashed }: RatedTree, word: WordId): RatedFeature[] {
  const { upos, feats } = tree.words[word - 1];
  const features = Array.from(models.cells.features(hashed, word), ([name, values]) => {
    const old = attributeIn(feats, name) ?? ABSENT;
    return { name, values, old, annotated: floored(values.get(old)) };
  });
  if (features.every(({ annotated }) => annotated > SUSPICIOUS)) return [];

  const changesFor = (combination: readonly string[]): RatedFeature[] =>
    features.flatMap(({ name, values, old, annotated }) => {
      const isWanted = combination.includes(name);
      if (isWanted && old !== ABSENT && annotated > SUSPICIOUS) return [];
      const value = isWanted
        ? (commonestFirst(values).find(([each]) => each !== ABSENT)?.[0] ?? old)
        : ABSENT;
      return value === old ? [] : { name, old, value, annotated, suggested: floored(values.get(value)) };
    });
  const gainOf = (changed: readonly RatedFeature[]): number =>
    changed.reduce((sum, { annotated, suggested }) => sum + suggested - annotated, 0);
  return models.cells
    .combinationsFor(upos)
    .map(changesFor)
    .reduce((best, changed) => (gainOf(changed) > gainOf(best) ? changed : best), []);
}
