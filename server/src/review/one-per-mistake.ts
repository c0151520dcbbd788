/** A wrong cell makes the cells around it look wrong too. Of each such cluster, one finding is kept. */
import type { WordId } from '../tree/tree';
import type { Finding } from './findings';
import { entryOf } from './evidence/trait-counts';
import { changedFeatures } from './suspicion';

/** A finding stands in for one that it explains, unless it is much less sure. */
const LEAST_SHARE_OF_SCORE = 0.5;

/** Keeps the order of `ranked`. */
export function onePerMistake<Found extends Finding>(ranked: readonly Found[]): Found[] {
  const byPlace = new Map<unknown, Found[]>();
  for (const finding of ranked) entryOf(byPlace, finding.place, (): Found[] => []).push(finding);
  const kept = new Set<Found>();
  for (const findings of byPlace.values()) {
    const own: Found[] = [];
    for (const finding of findings) {
      if (findings.some((other) => isExplainedBy(finding, other))) continue;
      if (!own.some((other) => haveOneCause(finding, other))) own.push(finding);
    }
    for (const finding of own) kept.add(finding);
  }
  return ranked.filter((finding) => kept.has(finding));
}

/** Whether `cause` is the better account of the mistake, even if it scores less. */
function isExplainedBy(finding: Finding, cause: Finding): boolean {
  if (finding === cause) return false;
  if (finding.kind === 'arc' && cause.mendedArcs?.includes(finding.word))
    return cause.score >= LEAST_SHARE_OF_SCORE * finding.score;
  if (finding.kind === 'feats' && cause.kind === 'upos' && cause.word === finding.word)
    return cause.score >= LEAST_SHARE_OF_SCORE * finding.score;
  // A tag that only the tree speaks against is more often right, and the arc wrong.
  if (finding.mendedArcs?.length === 0 && cause.kind === 'arc' && cause.word === finding.word)
    return cause.score >= LEAST_SHARE_OF_SCORE * finding.score;
  return cause.kind === 'duplicate' && cause.changes.some(({ word }) => word === finding.word);
}

function haveOneCause(a: Finding, b: Finding): boolean {
  if (a.kind === 'duplicate' || b.kind === 'duplicate') return false;
  if (a.kind === 'arc' && b.kind === 'arc') return areOneAttachment(a, b);
  if (a.kind === 'feats' && b.kind === 'feats') return areOneDisagreement(a, b);
  const kinds = [a.kind, b.kind];
  return a.word === b.word && (kinds.includes('upos') || (kinds.includes('arc') && kinds.includes('deps')));
}

function suggestedHead({ word, head, changes }: Finding): WordId {
  return Number(changes.find((change) => change.word === word && change.column === 'HEAD')?.value ?? head);
}

function suggestedRelation({ word, deprel, changes }: Finding): string {
  return changes.find((change) => change.word === word && change.column === 'DEPREL')?.value ?? deprel;
}

function areOneAttachment(a: Finding, b: Finding): boolean {
  const touches = (upper: Finding, lower: Finding): boolean =>
    upper.changes.some(({ word }) => [lower.word, lower.head, suggestedHead(lower)].includes(word));
  if (touches(a, b) || touches(b, a)) return true;
  if (a.head !== b.head) return false;
  const moveTogether = suggestedHead(a) === suggestedHead(b) && suggestedHead(a) !== a.head;
  return (
    moveTogether || [a.deprel, suggestedRelation(a)].includes(b.deprel) || suggestedRelation(b) === a.deprel
  );
}

/** When two words disagree, each looks wrong beside the other. */
function areOneDisagreement(a: Finding, b: Finding): boolean {
  const [first, second] = [a, b].map(({ changes }) => changedFeatures(changes[0]));
  return (a.head === b.word || b.head === a.word) && first.some((name) => second.includes(name));
}
