/** The order of the editor's queue: by score, with like findings together at the place of the best of them. */
import type { FindingText } from '../protocol/findings';

/** `findings` come with the highest score first. Each gains the size of its group. */
export function groupAlike<Found extends Pick<FindingText, 'groupKey'>>(
  findings: readonly Found[],
): (Found & { readonly groupSize: number })[] {
  const groups = new Map<string, Found[]>();
  for (const finding of findings) {
    const group = groups.get(finding.groupKey);
    if (group) group.push(finding);
    else groups.set(finding.groupKey, [finding]);
  }
  return [...groups.values()].flatMap((group) => group.map((each) => ({ ...each, groupSize: group.length })));
}
