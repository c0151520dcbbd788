import * as vscode from 'vscode';
import { FINDING_KINDS, type FindingKind } from '../../../server/src/protocol/findings';
import type { ReviewQueue } from '../../../server/src/protocol/review';

export const KIND_NAMES: Readonly<Record<FindingKind, string>> = {
  arc: 'Heads and relations',
  upos: 'Tags',
  lemma: 'Lemmas',
  feats: 'Features',
  deps: 'DEPS',
  duplicate: 'Sentences annotated in two ways',
};

/** Nothing if the user cancels. A choice with no `findingKind` is for all kinds. */
export async function pickKind(
  counts: ReviewQueue['countsByKind'],
): Promise<{ readonly findingKind?: FindingKind } | undefined> {
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const choices = [
    { label: 'All kinds', description: String(total), findingKind: undefined },
    ...FINDING_KINDS.map((findingKind) => ({
      label: KIND_NAMES[findingKind],
      description: String(counts[findingKind] ?? 0),
      findingKind,
    })),
  ];
  return vscode.window.showQuickPick(choices, { title: 'Which findings should the review list?' });
}
