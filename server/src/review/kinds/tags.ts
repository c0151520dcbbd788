/** Suspicious tags. Where the relation was chosen to go with the wrong tag, the suggestion changes both. */
import { isFilled } from '../../conllu/row';
import { arcOf } from '../../tree/arc';
import { wordIds, type WordId } from '../../tree/tree';
import type { TagView } from '../models/cell-model';
import type { RatedTree } from '../models/rated-tree';
import { changesTo, type Suggestion, type Suspicion } from '../suspicion';
import { hasReliableForm, isPunctuation } from '../words';
import { likeliestRelation } from './arcs';

/** By view, the probability below which a tag is looked into. The words alone leave the most room for doubt. */
const SUSPICIOUS: Readonly<Record<TagView, number>> = { tree: 0.3, row: 0.2, text: 0.03 };
const VIEWS = ['tree', 'row', 'text'] as const;
/** In nats. The relation is changed with the tag only if another then fits this much better. */
const RELABELLING_GAIN = 2;
/** In nats. An arc that fits this much better with the new tag looked wrong because of the old one. */
const MENDING_GAIN = 3;

export function suspectTags(rated: RatedTree): Suspicion[] {
  return wordIds(rated.tree.heads).flatMap((word) => {
    const cells = rated.tree.words[word - 1];
    if (isPunctuation(cells) || !isFilled(cells.upos) || !hasReliableForm(rated.tree, word)) return [];
    const rivals = VIEWS.flatMap((view) => {
      const tags = rated.tags(word, view);
      if ((tags.get(cells.upos) ?? -Infinity) > Math.log(SUSPICIOUS[view])) return [];
      return [...tags].sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? [];
    });
    const suggestions = [...new Set(rivals)]
      .filter((upos) => upos !== cells.upos)
      .map((upos) => suggestTag(rated, word, upos))
      .sort((a, b) => b.merit - a.merit);
    return suggestions.length > 0 ? { kind: 'upos', word, suggestions } : [];
  });
}

function suggestTag(rated: RatedTree, word: WordId, upos: string): Suggestion & { readonly merit: number } {
  const { tree } = rated;
  const retagged = rated.with(changesTo(tree, word, { UPOS: upos }));
  const arc = arcOf(tree, word);
  const likeliest = rated.hasRatedArc(word) ? { ...arc, deprel: likeliestRelation(retagged, word) } : arc;
  const relabels =
    likeliest.deprel !== arc.deprel &&
    retagged.relationGivenHead(likeliest) - retagged.relationGivenHead(arc) > RELABELLING_GAIN;
  const changes = changesTo(tree, word, { UPOS: upos, DEPREL: (relabels ? likeliest : arc).deprel });
  const [own, other] = [undefined, upos].map((tag) => ({
    text: rated.tag(word, 'text', tag),
    tree: rated.tag(word, 'tree', tag),
    row: rated.tag(word, 'row', tag),
  }));
  const view = own.tree - other.tree < 0 ? 'tree' : own.text - other.text < 0 ? 'text' : 'row';
  return {
    changes,
    merit: other.text + other.tree + other.row / 2,
    probability: { annotated: Math.exp(own[view]), suggested: Math.exp(other[view]) },
    // The words alone must speak for the new tag, or the arcs may as well be wrong and the tag right.
    mendedArcs:
      other.text > own.text ? arcsMendedBy(relabels ? rated.with(changes) : retagged, rated, word) : [],
    measures: { tagSurprise: -own.tree },
  };
}

function arcsMendedBy(retagged: RatedTree, rated: RatedTree, word: WordId): WordId[] {
  return [word, ...rated.hashed.dependents[word]].filter(
    (each) => retagged.fit(each) - rated.fit(each) > MENDING_GAIN,
  );
}
