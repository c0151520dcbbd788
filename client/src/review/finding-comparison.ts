/** What the panel shows of a finding: the suggestion beside the annotation, the reasons in full, and the choices. */
import { searchFor, type Confidence, type Reason } from '../../../server/src/protocol/findings';
import type { PanelAction, TreeComparison } from '../../../server/src/protocol/panel';
import type { FindingView } from '../../../server/src/protocol/review';
import { SHOW_SEARCH } from '../../../server/src/protocol/search';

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
  const { uri, line, arcs, changes, confidence, summary, reasons, groupSize } = finding;
  const action = (title: string, command: string): PanelAction => ({
    title,
    command,
    arguments: [{ finding }],
  });
  const casesOf = ({ counts }: Reason): PanelAction | undefined =>
    counts.length > 0
      ? { title: 'Show these cases', command: SHOW_SEARCH, arguments: [{ uri, query: searchFor(counts) }] }
      : undefined;
  return {
    uri,
    line,
    caption: CAPTIONS[confidence],
    arcs,
    cells: changes.flatMap(({ word, column, value }) =>
      column === 'HEAD' || column === 'DEPREL' ? [] : { word, column, value },
    ),
    reasons: [
      { text: summary },
      ...reasons.map((reason) => ({ text: reason.text, action: casesOf(reason) })),
    ],
    actions: [
      action('Accept', QUEUE_COMMANDS.accept),
      action('Dismiss', QUEUE_COMMANDS.dismiss),
      { title: 'Skip', command: QUEUE_COMMANDS.skip },
      ...(groupSize > 1 ? [action(`Accept all ${groupSize}…`, QUEUE_COMMANDS.acceptGroup)] : []),
      action('This is our convention', QUEUE_COMMANDS.dismissPattern),
    ],
  };
}
