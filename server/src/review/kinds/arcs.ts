/** Suspicious heads and relations. The repair is another arc, or the word and its head changing places. */
import { baseRelation, isFilled } from '../../conllu/row';
import { isRootRelation } from '../../conllu/universal';
import type { SuggestedCell } from '../../protocol/findings';
import { arcOf, haveSameHeadAndRelation, type Arc, type HeadAndRelation } from '../../tree/arc';
import { dependentsOf, ROOT, wordIds, type WordId } from '../../tree/tree';
import type { RatedTree } from '../models/rated-tree';
import { changesTo, withChanges, type Suggestion, type Suspicion } from '../suspicion';
import { externalTagOf } from '../words';

/** Each parser's arcs, which it chose without seeing the annotated ones. */
export type Parses = () => readonly (readonly HeadAndRelation[])[];

/** An arc is not suspicious if its relation given its head, and its head given its relation, both score above this. */
const LIKELY = Math.log(0.2);
/** An alternative that is less likely than this is not worth scoring in full. */
const UNLIKELY = Math.log(0.03);
const MOST_ALTERNATIVES = 2;

export function suspectArcs(rated: RatedTree, parses: Parses): Suspicion[] {
  const { tree } = rated;
  const isOdd = [false, ...wordIds(tree.heads).map((word) => looksOdd(rated, word))];
  return wordIds(tree.heads).flatMap((word) => {
    const head = tree.heads[word];
    if (!rated.hasRatedArc(word) || isDeclaredFixed(rated, word) || !(isOdd[word] || isOdd[head])) return [];
    const isReversed = parses().some((parse) => parse[head - 1].head === word);
    const repairs = [
      ...(isOdd[word] ? betterArcs(rated, word) : []).map(({ head, deprel }) =>
        changesTo(tree, word, { HEAD: head, DEPREL: deprel }),
      ),
      ...(isReversed || (isOdd[word] && isOdd[head]) ? swaps(rated, word) : []),
    ];
    const suggestions = repairs
      .map((changes) => ({ changes, gain: rated.gainOf(changes) }))
      .map((each) => ({
        ...each,
        total: each.gain.own + each.gain.around / 2 - (each.changes.some((c) => c.word !== word) ? 2 : 0),
      }))
      .filter(({ changes, total }) => total > 0 || changes.every((c) => c.word === word))
      .sort((a, b) => b.total - a.total)
      .map(({ changes, gain }) => measure(rated, word, changes, gain, parses, isOdd));
    return suggestions.length > 0 ? { kind: 'arc', word, suggestions } : [];
  });
}

function looksOdd(rated: RatedTree, word: WordId): boolean {
  const arc = arcOf(rated.tree, word);
  if (arc.head === ROOT) return rated.fit(word) < LIKELY;
  return (
    rated.hasRatedArc(word) && Math.min(rated.relationGivenHead(arc), rated.headGivenRelation(arc)) < LIKELY
  );
}

/** Whoever wrote `ExtPos` on the first word of a fixed expression meant its other words to be `fixed`. */
function isDeclaredFixed({ tree: { words, heads } }: RatedTree, word: WordId): boolean {
  return (
    baseRelation(words[word - 1].deprel) === 'fixed' && externalTagOf(words[heads[word] - 1]) !== undefined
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
  return isFilled(deprel) && !isRootRelation(deprel) && deprel !== 'punct';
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
  return (beyond.length < others.length ? [others, beyond] : [others]).map((moved) => {
    const arcs = (own: string, formers: string): SuggestedCell[] => [
      ...changesTo(tree, word, { HEAD: former.head, DEPREL: own }),
      ...changesTo(tree, former.word, { HEAD: word, DEPREL: formers }),
      ...moved.flatMap((other) => changesTo(tree, other, { HEAD: word })),
    ];
    const swapped = rated.with(arcs(former.deprel, tree.words[word - 1].deprel));
    return arcs(likeliestRelation(swapped, word), likeliestRelation(swapped, former.word));
  });
}

function measure(
  rated: RatedTree,
  word: WordId,
  changes: readonly SuggestedCell[],
  gain: { own: number; around: number },
  parses: Parses,
  isOdd: readonly boolean[],
): Suggestion {
  const { tree } = rated;
  const annotated = arcOf(tree, word);
  const suggested = arcOf(withChanges(tree, changes), word);
  const isSwap = changes.some((change) => change.word !== word);
  const votes = parses().map((parse) => parse[word - 1]);
  const after = isSwap ? rated.with(changes) : rated;
  const isRoot = suggested.head === ROOT;
  const probabilityOf = (arc: Arc): number => Math.exp(rated.head(arc) + rated.relationGivenHead(arc));
  const sameBase = (a: HeadAndRelation, b: HeadAndRelation) =>
    baseRelation(a.deprel) === baseRelation(b.deprel);
  const rels = [...rated.arcs(word).relationsGiven(annotated.head)];
  return {
    changes,
    probability: isSwap
      ? undefined
      : { annotated: probabilityOf(annotated), suggested: probabilityOf(suggested) },
    measures: {
      relation: -rated.relationGivenHead(annotated),
      baseRelation: -Math.log(
        1e-5 +
          rels.reduce(
            (s, [r, p]) => s + (baseRelation(r) === baseRelation(annotated.deprel) ? Math.exp(p) : 0),
            0,
          ),
      ),
      head: -rated.headGivenRelation(annotated),
      anyHead: -rated.head(annotated),
      newRelation: isRoot ? 0 : -after.relationGivenHead(suggested),
      newHead: isRoot ? 0 : -after.headGivenRelation(suggested),
      newAnyHead: isRoot ? 0 : -after.head(suggested),
      gain: gain.own,
      gainAround: gain.around,
      swap: Number(isSwap),
      movesHead: Number(suggested.head !== annotated.head),
      relabels: Number(!sameBase(annotated, suggested)),
      onlySubtype: Number(suggested.head === annotated.head && sameBase(annotated, suggested)),
      parser0Head: Number(votes[0].head === annotated.head),
      parser0Arc: Number(votes[0].head === annotated.head && sameBase(votes[0], annotated)),
      parser0New: Number(haveSameHeadAndRelation(votes[0], suggested)),
      tagInText: -rated.tag(word, 'text'),
      tagInTree: -rated.tag(word, 'tree'),
      headTagInTree: -rated.tag(annotated.head, 'tree'),
      headFit: -rated.fit(annotated.head),
      oddShare: isOdd.filter(Boolean).length / (isOdd.length + 5),
      length: Math.log(tree.words.length),
      distance: Math.log(Math.abs(word - annotated.head)),
      newDistance: isRoot ? 0 : Math.log(Math.abs(word - suggested.head)),
      leaf: Number(rated.hashed.dependents[word].length === 0),
    },
  };
}
