/** Marks the completed arcs on which the parsers disagreed, until the annotator changes or keeps each. */
import { CodeActionKind } from 'vscode-languageserver/node';
import type { Fix, Problem } from '../../checks/problem';
import { cellSpan } from '../../conllu/row';
import type { Scheme } from '../../conllu/scheme';
import type { Sentence } from '../../conllu/sentence';
import { reattach } from '../../edits/reattach';
import { isRefusal } from '../../edits/result';
import type { HeadAndRelation } from '../../tree/arc';
import { ROOT } from '../../tree/tree';
import { quoteForm } from '../../wording/forms';
import type { Dispute } from '../../workspace/jobs/parser-job';
import type { Block } from '../../workspace/open/document';
import type { OpenFile } from '../../workspace/open/workspace';
import { headingAt } from '../editing/headings';
import { commandAt, placeOfLine } from '../places';
import type { Session } from '../session';

/** Takes the block as it is before its completion. */
export type NoteDisputes = (file: OpenFile, block: Block, disputes: readonly Dispute[]) => void;

interface FileMarks {
  /** By a sentence's sent_id and forms, so that they outlast edits to its other cells, and undo and redo. */
  readonly disputes: Map<string, readonly Dispute[]>;
  /** The blocks that have some. Their problems are worked out when they are first shown. */
  readonly blocks: Map<Block, readonly Problem[] | undefined>;
}

const KEEP_ARC = 'stemma.keepArc';
const KEEP_TREE = 'stemma.keepTree';

/** With more marked sentences than this, only those around the view are listed, so that typing stays fast. */
const MAX_LISTED_BLOCKS = 50;
const MARGIN_LINES = 200;

export function trackDisputedArcs(session: Session): NoteDisputes {
  const { workspace } = session;
  const marks = new WeakMap<OpenFile, FileMarks>();

  workspace.on('edited', (file, changes) => {
    const { disputes, blocks } = marks.get(file) ?? {};
    if (!disputes || !blocks) return;
    for (const { removed, added } of changes) {
      for (const block of removed) blocks.delete(block);
      for (const block of added) if (disputes.has(keyOf(file, block))) blocks.set(block, undefined);
    }
  });

  const problemsIn = (file: OpenFile, block: Block): readonly Problem[] => {
    const { disputes, blocks } = marks.get(file) ?? {};
    if (!disputes || !blocks?.has(block)) return [];
    const { document } = file;
    const problems =
      blocks.get(block) ??
      problemsOf(document.read(block), disputes.get(keyOf(file, block)) ?? [], document.dialect.scheme);
    blocks.set(block, problems);
    return problems;
  };

  session.problemSources.push((file) => {
    const blocks = marks.get(file)?.blocks;
    if (!blocks) return undefined;
    const visible = blocks.size > MAX_LISTED_BLOCKS ? session.visibleLines.of(file) : undefined;
    const listed = visible?.flatMap(({ first, last }) =>
      file.document.blocksBetween(Math.max(first - MARGIN_LINES, 0), last + MARGIN_LINES),
    );
    return new Map(Array.from(listed ?? blocks.keys(), (block) => [block, problemsIn(file, block)]));
  });

  session.actionSources.push((place) => {
    const problems = problemsIn(place.file, place.block);
    if (!problems.some(({ span }) => span.line === place.line)) return [];
    const offers = [[KEEP_ARC, 'Keep this arc']];
    if (problems.length > 1) offers.push([KEEP_TREE, 'Keep all the marked arcs of this sentence']);
    return offers.map(([id, title]) => ({
      title,
      kind: CodeActionKind.QuickFix,
      command: commandAt(place, id, title),
    }));
  });

  for (const id of [KEEP_ARC, KEEP_TREE]) {
    session.commands.set(id, (target) => {
      const place = placeOfLine(session, target);
      const own = place && marks.get(place.file);
      if (!place || !own) return;
      const { file, block, sentence, row } = place;
      const key = keyOf(file, block);
      const stays = ({ word }: Dispute): boolean => id === KEEP_ARC && sentence.words[word - 1] !== row;
      own.disputes.set(key, own.disputes.get(key)?.filter(stays) ?? []);
      own.blocks.set(block, undefined);
      session.problemChanges.note(file);
    });
  }

  return (file, block, disputes) => {
    const own: FileMarks = marks.get(file) ?? { disputes: new Map(), blocks: new Map() };
    marks.set(file, own);
    own.disputes.set(keyOf(file, block), disputes);
  };
}

function keyOf({ document }: OpenFile, block: Block): string {
  const forms = document.readOnce(block).words.map(({ form }) => form);
  return [headingAt(block).sentId?.value, ...forms].join('\t');
}

/** For the arcs that are still as the parser wrote them. */
function problemsOf(sentence: Sentence, disputes: readonly Dispute[], scheme: Scheme): Problem[] {
  return disputes.flatMap(({ word, head, deprel, rivals }): Problem[] => {
    const row = sentence.words[word - 1];
    if (row.head !== String(head) || row.deprel !== deprel) return [];
    const fixes = rivals.flatMap((rival): Fix[] => {
      const result = reattach(sentence, row, { head: String(rival.head), deprel: rival.deprel }, scheme);
      const title = `Make it ${describeArc(sentence, rival)}`;
      return isRefusal(result) ? [] : [{ title, isCertain: false, edits: result.edits }];
    });
    const others = rivals.map((rival) => describeArc(sentence, rival)).join(', or ');
    return [
      {
        code: 'disputed-arc',
        severity: 'info',
        message: `The parsers disagree on ${quoteForm(row.form)}. It may be ${others}.`,
        span: cellSpan(row, rivals[0].head === head ? 'DEPREL' : 'HEAD'),
        fixes,
      },
    ];
  });
}

export function describeArc({ words }: Sentence, { head, deprel }: HeadAndRelation): string {
  return head === ROOT ? 'the root' : `${deprel} of ${quoteForm(words[head - 1].form)} (${head})`;
}
