/** Suspicious FEATS: a value that is wrong, missing or superfluous. */
import { attributeIn, joinFeatures, parseAttribute, splitList } from '../../conllu/cell-lists';
import { wordIds } from '../../tree/tree';
import { ABSENT } from '../evidence/traits';
import { floored, type RatedTree } from '../models/rated-tree';
import { changesTo, type Suspicion } from '../suspicion';
import { hasReliableForm } from '../words';

/** A value is suspicious below the first probability, if another has the second. */
const [SUSPICIOUS, CONVINCING] = [Math.log(0.3), Math.log(0.5)];

export function suspectFeatures(rated: RatedTree): Suspicion[] {
  const { tree, models, hashed } = rated;
  return wordIds(tree.heads).flatMap((word) => {
    if (!hasReliableForm(tree, word)) return [];
    const { feats } = tree.words[word - 1];
    const odd = [...models.cells.features(hashed, word)].flatMap(([name, values]) => {
      const old = attributeIn(feats, name) ?? ABSENT;
      const annotated = floored(values.get(old));
      if (annotated > SUSPICIOUS) return [];
      const [value, suggested] = [...values].sort((a, b) => b[1] - a[1])[0];
      return suggested > CONVINCING ? { name, old, value, annotated, suggested } : [];
    });
    if (odd.length === 0) return [];

    const kept = splitList(feats).filter(
      (item) => !odd.some(({ name }) => name === parseAttribute(item).name),
    );
    const added = odd.filter(({ value }) => value !== ABSENT).map(({ name, value }) => `${name}=${value}`);
    const worst = odd.reduce((a, b) => (b.annotated < a.annotated ? b : a));
    const suggestion = {
      changes: changesTo(tree, word, { FEATS: joinFeatures([...kept, ...added]) }),
      probability: { annotated: Math.exp(worst.annotated), suggested: Math.exp(worst.suggested) },
      measures: {
        feature: -worst.annotated,
        newFeature: -worst.suggested,
        features: Math.log(odd.length),
        missing: Number(worst.old === ABSENT),
        superfluous: Number(worst.value === ABSENT),
        empty: Number(feats === '_'),
        tagInTree: -rated.tag(word, 'tree'),
        tagInRow: -rated.tag(word, 'row'),
        fit: -rated.fit(word),
      },
    };
    return { kind: 'feats', word, suggestions: [suggestion] };
  });
}
