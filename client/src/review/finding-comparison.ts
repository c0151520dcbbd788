/** What the panel shows of a finding: the suggestion beside the annotation, the reasons in full, and the choices. */
import type { Confidence } from '../../../server/src/protocol/findings';
import type { TreeComparison } from '../../../server/src/protocol/panel';
import type { FindingView } from '../../../server/src/protocol/review';

export const QUEUE_COMMANDS = {
  accept: 'stemma.acceptFinding',
  dismiss: 'stemma.dismissFinding',
  acceptGroup: 'stemma.acceptLikeFindings',
  dismissPattern: 'stemma.dismissPattern',
  skip: 'stemma.nextFinding',
} as const;

const CAPTIONS: Readonly<Record<Confidence, string>> = {
  likely: 'A likely correction',
  possible: 'A possible correction',
  doubtful: 'A doubtful correction',
};

export function comparisonOf(finding: FindingView): TreeComparison {
  const { uri, line, arcs, confidence, summary, reasons, groupSize } = finding;
  const action = (title: string, command: string): NonNullable<TreeComparison['actions']>[number] => ({
    title,
    command,
    arguments: [{ finding }],
  });
  return {
    uri,
    line,
    caption: CAPTIONS[confidence],
    arcs,
    reasons: [{ text: summary }, ...reasons.map(({ text }) => ({ text }))],
    actions: [
      action('Accept', QUEUE_COMMANDS.accept),
      action('Dismiss', QUEUE_COMMANDS.dismiss),
      { title: 'Skip', command: QUEUE_COMMANDS.skip },
      ...(groupSize > 1 ? [action(`Accept all ${groupSize}…`, QUEUE_COMMANDS.acceptGroup)] : []),
      action('This is our convention', QUEUE_COMMANDS.dismissPattern),
    ],
  };
}
