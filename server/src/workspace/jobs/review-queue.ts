/** From ranked findings to the queue: each in words, with its place and the counts of its reasons. */
import { basename } from 'node:path';
import { sentencesOf } from '../../conllu/file';
import { metadata } from '../../conllu/sentence';
import type { Span } from '../../conllu/span';
import type { FindingText } from '../../protocol/findings';
import { nameFinding, type FindingName } from '../../review/dismissal';
import type { Finding } from '../../review/findings';
import { RequestWriter } from '../../review/evidence/requests';
import { TraitCounts } from '../../review/evidence/trait-counts';
import { evidenceOn } from '../../review/rank-findings';
import { spanOf } from '../../review/suggestion';
import type { HeadAndRelation } from '../../tree/arc';
import { SentenceGraph } from '../../tree/graph';
import { describeFinding } from '../../views/finding';
import { countedReasons } from '../../views/reasons';
import { filesOf, sentenceAt, type CorpusTree, type Origin, type TreebankSource } from './corpus';

export interface PlacedFinding {
  readonly path: string;
  /** The sentence as it was reviewed, and where it started. */
  readonly block: string;
  readonly firstLine: number;
  /** The cell that the suggestion would change first. */
  readonly span: Span;
  /** The word's arc as annotated. */
  readonly arc: HeadAndRelation;
  readonly name: FindingName;
  readonly text: FindingText;
}

/** The reasons count every sentence, as a search does: also copies, unfinished ones, and those outside a sample. */
export function placeFindings(
  findings: readonly Finding<CorpusTree>[],
  source: TreebankSource,
): PlacedFinding[] {
  if (findings.length === 0) return [];
  const [counts, requests] = [new TraitCounts(), new RequestWriter()];
  const evidence = findings.map((finding) => evidenceOn(finding.place.read(), finding, counts));
  // A file that cannot be read was logged when the corpus was.
  for (const { file } of filesOf(source, () => undefined)) {
    for (const { sentence } of sentencesOf(file)) {
      const graph = new SentenceGraph(sentence);
      counts.add(graph);
      requests.add(graph);
    }
  }
  return findings.map((finding, index) => {
    const { place, twin } = finding;
    const sentence = sentenceAt(place);
    const tree = new SentenceGraph(sentence);
    return {
      path: place.path,
      block: place.block,
      firstLine: place.firstLine,
      span: spanOf(sentence, finding),
      arc: { head: finding.head, deprel: finding.deprel },
      name: nameFinding(tree, finding, metadata(sentence, 'sent_id')),
      text: describeFinding(
        tree,
        finding,
        countedReasons(evidence[index], requests),
        twin && describeOrigin(twin),
      ),
    };
  });
}

function describeOrigin(origin: Origin): string {
  const sentId = metadata(sentenceAt(origin), 'sent_id');
  return `${sentId === undefined ? '' : `${sentId}, `}at line ${origin.firstLine + 1} of ${basename(origin.path)}`;
}
