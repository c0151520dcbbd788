/** Marks the completed arcs on which the parsers disagreed, until the annotator changes or keeps each. */
import { CodeActionKind } from 'vscode-languageserver/node';
import { silencedCodes } from '../../checks/ignore-comment';
import { likelyFix, type Problem } from '../../checks/problem';
import { severityOf } from '../../checks/severity';
import { followWord, identityOf, nameWord, type WordName } from '../../conllu/identity';
import { cellSpan } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { reattach } from '../../edits/reattach';
import { isRefusal } from '../../edits/result';
import type { HeadAndRelation } from '../../tree/arc';
import { ROOT } from '../../tree/tree';
import { quoteForm } from '../../wording/forms';
import type { Dispute } from '../../workspace/jobs/parser-job';
import type { Block } from '../../workspace/open/document';
import { Marks } from '../../workspace/open/marks';
import type { OpenFile } from '../../workspace/open/workspace';
import { commandAt, placeOfLine, type Place } from '../places';
import type { Session } from '../session';

/** Takes the block as it is before its completion. */
export type NoteDisputes = (file: OpenFile, block: Block, disputes: readonly Dispute[]) => void;

interface NamedDispute extends Dispute {
  readonly name: WordName;
}

interface DisputeProblem extends Problem {
  readonly dispute: NamedDispute;
}

const DISPUTED_ARC = 'disputed-arc';
const KEEP_ARC = 'stemma.keepArc';
const KEEP_TREE = 'stemma.keepTree';

/** With more marked sentences than this, only those around the view are listed, so that typing stays fast. */
const MAX_LISTED_BLOCKS = 50;
const MARGIN_LINES = 200;

export function trackDisputedArcs(session: Session): NoteDisputes {
  const marksByFile = new WeakMap<OpenFile, Marks<NamedDispute, DisputeProblem>>();
  const problemsAt = ({ file, block }: Place): readonly DisputeProblem[] =>
    marksByFile.get(file)?.in(block) ?? [];

  session.workspace.on('edited', (file, changes) => {
    for (const change of changes) marksByFile.get(file)?.noteChange(change);
  });
  session.workspace.on('configured', (file) => marksByFile.get(file)?.placeIn(file.document.blocks));

  session.problemSources.push((file) => {
    const marks = marksByFile.get(file);
    if (!marks) return undefined;
    const { blocks } = marks;
    const visible = blocks.length > MAX_LISTED_BLOCKS ? session.workspace.visibleLinesOf(file) : undefined;
    const listed = visible?.flatMap(({ first, last }) =>
      file.document.blocksBetween(Math.max(first - MARGIN_LINES, 0), last + MARGIN_LINES),
    );
    return new Map((listed ?? blocks).map((block) => [block, marks.in(block)]));
  });

  session.actionSources.push((place) => {
    const problems = problemsAt(place);
    if (!problems.some(({ span }) => span.line === place.line)) return [];
    const actions = [[KEEP_ARC, 'Keep this arc']];
    if (problems.length > 1) actions.push([KEEP_TREE, 'Keep all the marked arcs of this sentence']);
    return actions.map(([id, title]) => ({
      title,
      kind: CodeActionKind.QuickFix,
      command: commandAt(place, id, title),
    }));
  });

  for (const id of [KEEP_ARC, KEEP_TREE]) {
    session.commands.set(id, (target) => {
      const place = placeOfLine(session, target);
      const marks = place && marksByFile.get(place.file);
      if (!place || !marks) return;
      for (const { span, dispute } of problemsAt(place)) {
        if (id === KEEP_TREE || span.line === place.line)
          marks.of(identityOf(place.block.text)).delete(dispute);
      }
      marks.placeIn([place.block]);
      session.problemChanges.note(place.file);
    });
  }

  return (file, block, disputes) => {
    const marks = marksByFile.get(file) ?? new Marks((dispute, edited) => problemOf(file, edited, dispute));
    marksByFile.set(file, marks);
    const sentence = file.document.readOnce(block);
    const own = marks.of(identityOf(block.text));
    // Those of an earlier completion are replaced. Any others belong to a sentence with the same sent_id.
    for (const earlier of own) if (followWord(earlier.name, sentence)) own.delete(earlier);
    for (const dispute of disputes) own.add({ ...dispute, name: nameWord(sentence, dispute.word) });
  };
}

/** Nothing unless the arc is still as the parser wrote it. */
function problemOf(
  { document, context }: OpenFile,
  block: Block,
  dispute: NamedDispute,
): DisputeProblem | undefined {
  const sentence = document.read(block);
  const follow = (word: number): number | undefined => followWord({ ...dispute.name, word }, sentence);
  const [word, head] = [follow(dispute.word), follow(dispute.head)];
  const row = word === undefined ? undefined : sentence.words[word - 1];
  const rivals = dispute.rivals.flatMap(({ deprel, ...rival }) => {
    const rivalHead = follow(rival.head);
    return rivalHead === undefined ? [] : { head: rivalHead, deprel };
  });
  const severity = severityOf(DISPUTED_ARC, context, silencedCodes(sentence));
  if (!severity || rivals.length === 0 || row?.head !== String(head) || row.deprel !== dispute.deprel)
    return undefined;
  const fixes = rivals.flatMap((rival) => {
    const result = reattach(sentence, row, { ...rival, head: String(rival.head) }, document.dialect.scheme);
    return isRefusal(result) ? [] : likelyFix(`Make it ${describeArc(sentence, rival)}`, ...result.edits);
  });
  const others = rivals.map((rival) => describeArc(sentence, rival)).join(', or ');
  const message = `The parsers disagree on ${quoteForm(row.form)}. It may be ${others}.`;
  const span = cellSpan(row, rivals[0].head === head ? 'DEPREL' : 'HEAD');
  return { code: DISPUTED_ARC, severity, message, span, fixes, dispute };
}

export function describeArc({ words }: Sentence, { head, deprel }: HeadAndRelation): string {
  return head === ROOT ? 'the root' : `${deprel} of ${quoteForm(words[head - 1].form)} (${head})`;
}
