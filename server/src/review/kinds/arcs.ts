/** Suspicious heads and relations. The repair is another arc, or the word and its head changing places. */
import { baseRelation, isFilled } from '../../conllu/row';
import { isRootRelation } from '../../conllu/universal';
import type { SuggestedCell } from '../../protocol/findings';
import { arcOf, type Arc } from '../../tree/arc';
import { dependentsOf, ROOT, wordIds, type WordId } from '../../tree/tree';
import { floored, type RatedTree } from '../models/rated-tree';
import { changesTo, withChanges, type Suggestion, type Suspicion } from '../suspicion';
import { externalTagOf, REMARK_RELATIONS } from '../words';

/** An arc is not suspicious if its relation given its head, and its head given its relation, both score above this. */
const LIKELY = Math.log(0.2);
/** An alternative that is less likely than this is not worth scoring in full. */
const UNLIKELY = Math.log(0.03);
/** Two words change places only if both then have a head that is this likely. */
const CONVINCING = Math.log(0.5);
/** In nats. Changing two arcs can always explain more than changing one. */
const SWAP_COST = 2;
const MOST_ALTERNATIVES = 2;

export function suspectArcs(rated: RatedTree): Suspicion[] {
  const { tree } = rated;
  const isOdd = [false, ...wordIds(tree.heads).map((word) => looksOdd(rated, word))];
  return wordIds(tree.heads).flatMap((word) => {
    const head = tree.heads[word];
    if (!rated.hasRatedArc(word) || isDeliberate(rated, word) || !(isOdd[word] || isOdd[head])) return [];
    const repairs = [
      ...(isOdd[word] ? betterArcs(rated, word) : []).map(({ head, deprel }) =>
        changesTo(tree, word, { HEAD: head, DEPREL: deprel }),
      ),
      ...swaps(rated, word),
    ];
    const suggestions = bestFirst(rated, word, repairs).map((changes) => measure(rated, word, changes));
    return suggestions.length > 0 ? { kind: 'arc', word, suggestions } : [];
  });
}

/** By how much better the whole neighbourhood then fits. A swap must gain more than it costs. */
function bestFirst(
  rated: RatedTree,
  word: WordId,
  repairs: readonly SuggestedCell[][],
): readonly SuggestedCell[][] {
  if (repairs.length === 1 && !isSwap(word, repairs[0])) return repairs;
  return repairs
    .map((changes) => ({ changes, gain: rated.gainOf(changes) - (isSwap(word, changes) ? SWAP_COST : 0) }))
    .filter(({ changes, gain }) => gain > 0 || !isSwap(word, changes))
    .sort((a, b) => b.gain - a.gain)
    .map(({ changes }) => changes);
}

function isSwap(word: WordId, changes: readonly SuggestedCell[]): boolean {
  return changes.some((change) => change.word !== word);
}

function looksOdd(rated: RatedTree, word: WordId): boolean {
  const arc = arcOf(rated.tree, word);
  if (arc.head === ROOT) return rated.fit(word) < LIKELY;
  return (
    rated.hasRatedArc(word) && Math.min(rated.relationGivenHead(arc), rated.headGivenRelation(arc)) < LIKELY
  );
}

/** Whoever wrote `ExtPos` on the first word of a fixed expression meant its other words to be `fixed`. */
function isDeliberate({ tree: { words, heads } }: RatedTree, word: WordId): boolean {
  const relation = baseRelation(words[word - 1].deprel);
  return (
    REMARK_RELATIONS.has(relation) ||
    (relation === 'fixed' && externalTagOf(words[heads[word] - 1]) !== undefined)
  );
}

function betterArcs(rated: RatedTree, word: WordId): Arc[] {
  const better: { arc: Arc; score: number }[] = [];
  for (const [head, headScore] of rated.arcs(word).heads()) {
    if (headScore <= UNLIKELY) continue;
    for (const [deprel, relationScore] of rated.arcs(word).relationsGiven(head)) {
      if (headScore + relationScore < UNLIKELY || !canSuggest(deprel)) continue;
      const arc = { word, head, deprel };
      const score = rated.arc(arc);
      if (score > rated.fit(word)) better.push({ arc, score });
    }
  }
  return better
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_ALTERNATIVES)
    .map(({ arc }) => arc);
}

function canSuggest(deprel: string): boolean {
  return isFilled(deprel) && !isRootRelation(deprel) && deprel !== 'punct' && !REMARK_RELATIONS.has(deprel);
}

export function likeliestRelation(rated: RatedTree, word: WordId): string {
  const { head, deprel } = arcOf(rated.tree, word);
  if (head === ROOT) return deprel;
  const relations = [...rated.arcs(word).relationsGiven(head)].filter(([each]) => canSuggest(each));
  return relations.sort((a, b) => b[1] - a[1]).at(0)?.[0] ?? deprel;
}

/** The word takes its head's place. The head's other dependents go with the place, or only those on the word's side. */
function swaps(rated: RatedTree, word: WordId): SuggestedCell[][] {
  const { tree } = rated;
  const former = arcOf(tree, tree.heads[word]);
  const others = dependentsOf(tree.heads)[former.word].filter((other) => other !== word);
  const beyond = others.filter((other) => other < word === word < former.word);
  return (beyond.length < others.length ? [others, beyond] : [others]).flatMap((moved) => {
    const arcs = (own: string, formers: string): SuggestedCell[] => [
      ...changesTo(tree, word, { HEAD: former.head, DEPREL: own }),
      ...changesTo(tree, former.word, { HEAD: word, DEPREL: formers }),
      ...moved.flatMap((other) => changesTo(tree, other, { HEAD: word })),
    ];
    const swapped = rated.with(arcs(former.deprel, tree.words[word - 1].deprel));
    const fits = (each: WordId): boolean =>
      (swapped.tree.heads[each] === ROOT ? swapped.fit(each) : swapped.head(arcOf(swapped.tree, each))) >
      CONVINCING;
    if (!fits(former.word) || !fits(word)) return [];
    return [arcs(likeliestRelation(swapped, word), likeliestRelation(swapped, former.word))];
  });
}

function measure(rated: RatedTree, word: WordId, changes: readonly SuggestedCell[]): Suggestion {
  const [annotated, suggested] = [rated.tree, withChanges(rated.tree, changes)].map((tree) =>
    arcOf(tree, word),
  );
  const probabilityOf = (arc: Arc): number => Math.exp(rated.head(arc) + rated.relationGivenHead(arc));
  const isAnnotated = (deprel: string): boolean => baseRelation(deprel) === baseRelation(annotated.deprel);
  let withAnySubtype = 0;
  for (const [deprel, logProbability] of rated.arcs(word).relationsGiven(annotated.head))
    if (isAnnotated(deprel)) withAnySubtype += Math.exp(logProbability);
  return {
    changes,
    probability: isSwap(word, changes)
      ? undefined
      : { annotated: probabilityOf(annotated), suggested: probabilityOf(suggested) },
    measures: {
      // A great surprise says little more than a fair one, since the model may just not have met the like.
      relationSurprise: Math.log1p(-floored(Math.log(withAnySubtype))),
      headSurprise: -rated.head(annotated),
    },
  };
}
