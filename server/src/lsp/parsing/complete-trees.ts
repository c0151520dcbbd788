/** Fills in the unfinished sentences of some lines with the treebank's own parser, as one edit. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { CodeActionKind, type TextEdit } from 'vscode-languageserver/node';
import { countLineEnds } from '../../conllu/blocks';
import { isFilled } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { fillCells } from '../../edits/cells';
import { isRefusal, type Change, type Refusal } from '../../edits/result';
import { applyEdits } from '../../edits/text-edit';
import { lacksArcs, refuseShape } from '../../parsing/complete';
import { COMPLETE_TREE, PLAN_COMPLETION, type CompletionPlan } from '../../protocol/parsing';
import type { LineRange } from '../../protocol/session';
import { isUsuallyFilled, lookUp } from '../../lexicon/lexicon';
import { counted } from '../../wording/figures';
import type { Block } from '../../workspace/open/document';
import { requestLexicon } from '../../workspace/open/lexicon-task';
import { requestParser, type TreebankParser } from '../../workspace/open/parser-task';
import type { OpenFile } from '../../workspace/open/workspace';
import { UserError } from '../../workspace/user-error';
import { usesDeps } from '../editing/uses-deps';
import { commandAt, textEditsOf, workspaceEditOf } from '../places';
import { handle, type ServerFeature, type Session } from '../session';
import { trackDisputedArcs, type NoteDisputes } from './disputed-arcs';

interface Completed extends Change {
  readonly disputed: number;
}

const TITLE = 'Complete the tree';

/** More sentences than this show their progress, and are each replaced whole: editors choke on an edit a cell. */
const FEW_SENTENCES = 20;
/** A few milliseconds' reading. */
const BLOCKS_AT_ONCE = 100;

export const serveCompleteTrees: ServerFeature = (session) => {
  const { workspace, connection, isStemmaClient } = session;
  const noteDisputes = trackDisputedArcs(session);

  session.actionSources.push((place) => {
    const { sentence, file } = place;
    const isUnfinished =
      lacksArcs(sentence) || (lacksTags(sentence) && file.document.dialect.scheme !== 'other');
    if (!isUnfinished || refuseShape(sentence) !== undefined) return [];
    // Other clients may expect an edit of a quick fix, and this one has to wait for its parser.
    const kind = isStemmaClient ? CodeActionKind.QuickFix : undefined;
    return [{ title: TITLE, kind, command: commandAt(place, COMPLETE_TREE, TITLE) }];
  });
  handle(session, PLAN_COMPLETION, ({ uri, lines }) =>
    planCompletion(session, workspace.file(uri), lines, noteDisputes),
  );
  if (isStemmaClient) return {};

  session.commands.set(COMPLETE_TREE, async ({ uri, line }) => {
    const file = workspace.file(uri);
    const plan = await planCompletion(session, file, { first: line, last: line }, noteDisputes);
    if (isRefusal(plan)) throw new UserError(plan.refusal);
    const edit = workspaceEditOf(session, file as OpenFile, [...plan.edits]);
    await connection.workspace.applyEdit({ label: TITLE, edit });
    return plan.summary;
  });
  return {};
};

async function planCompletion(
  session: Session,
  file: OpenFile | undefined,
  lines: LineRange,
  noteDisputes: NoteDisputes,
): Promise<CompletionPlan | Refusal> {
  const { blocks = [], mustTag } = file ? await findUnfinished(file, lines) : {};
  if (!file || blocks.length === 0)
    return { refusal: 'No word here lacks a head, a relation, or a tag that the treebank can teach.' };
  const parser = await requestParser(file, 'completion', mustTag);
  if (isRefusal(parser)) return parser;
  const answers = await completeEach(session, file, blocks, parser, noteDisputes);
  if (!answers) return { refusal: 'Completing was cancelled, and nothing has changed.' };

  const { document } = file;
  const edits: TextEdit[] = [];
  const refusals: { block: Block; refusal: string }[] = [];
  let disputed = 0;
  for (const [block, answer] of answers) {
    if (!document.has(block)) refusals.push({ block, refusal: 'The sentence was edited meanwhile.' });
    else if (isRefusal(answer)) refusals.push({ block, ...answer });
    else {
      edits.push(...editsOf(block, answer, blocks.length > FEW_SENTENCES));
      disputed += answer.disputed;
    }
  }
  const first = refusals.at(0);
  if (first && blocks.length === 1) return { refusal: first.refusal };
  const warning =
    first &&
    `Left unfinished: ${counted(refusals.length, 'sentence')}, the first at line ${first.block.firstLine + 1}. ${first.refusal}`;
  if (warning && edits.length === 0) return { refusal: warning };
  const done = `Completed ${counted(blocks.length - refusals.length, 'tree')} with ${parser.description}.`;
  const summary = disputed === 0 ? done : `${done} Marked for a look: ${counted(disputed, 'arc')}.`;
  return { version: document.version, edits, summary, warning };
}

async function findUnfinished(
  file: OpenFile,
  { first, last }: LineRange,
): Promise<{ blocks: Block[]; mustTag: boolean }> {
  const { document } = file;
  const needsDeps = usesDeps(document);
  const found: { block: Block; lacksTags: boolean; lacksOnlyTags: boolean }[] = [];
  for (const [index, block] of document.blocksBetween(first, last).entries()) {
    const sentence = document.readOnce(block);
    const lacksMore =
      lacksArcs(sentence) || (needsDeps && sentence.words.every(({ deps }) => !isFilled(deps)));
    if (sentence.words.length > 0 && (lacksMore || lacksTags(sentence)))
      found.push({ block, lacksTags: lacksTags(sentence), lacksOnlyTags: !lacksMore });
    if (index % BLOCKS_AT_ONCE === BLOCKS_AT_ONCE - 1) await letOthersRun();
  }
  if (!found.some((each) => each.lacksTags))
    return { blocks: found.map(({ block }) => block), mustTag: false };
  const lexicon = await requestLexicon(file);
  // A lexicon with no sentences is still being counted.
  const isUncounted = lexicon.sentences === 0;
  const canLearnTags = isUncounted || lookUp(lexicon, 'filled').has('UPOS');
  const wanted = found.filter((each) => canLearnTags || !each.lacksOnlyTags);
  // A parser that learned from tags only guesses without them, and its arcs would then count as the annotator's.
  const mustTag =
    isUncounted || isUsuallyFilled(lexicon, 'UPOS') === true || wanted.some((each) => each.lacksOnlyTags);
  return { blocks: wanted.map(({ block }) => block), mustTag };
}

function lacksTags({ words }: Sentence): boolean {
  return words.some(({ upos, columns }) => !isFilled(upos) && columns.index.UPOS >= 0);
}

/** Nothing if it is cancelled, or the file is closed. */
async function completeEach(
  { connection, workspace }: Session,
  file: OpenFile,
  blocks: readonly Block[],
  parser: TreebankParser,
  noteDisputes: NoteDisputes,
): Promise<Map<Block, Completed | Refusal> | undefined> {
  const progress =
    blocks.length > FEW_SENTENCES ? await connection.window.createWorkDoneProgress() : undefined;
  progress?.begin(`Completing ${counted(blocks.length, 'tree')}`, 0, undefined, true);
  const answers = new Map<Block, Completed | Refusal>();
  const needsDeps = usesDeps(file.document);
  try {
    for (const block of blocks) {
      const answer = await parser.ask(file, block, { kind: 'complete' });
      if (progress?.token.isCancellationRequested || workspace.file(file.document.uri) !== file)
        return undefined;
      if (isRefusal(answer)) answers.set(block, answer);
      else {
        noteDisputes(file, block, answer.disputes);
        const sentence = file.document.readOnce(block);
        const words = sentence.words.map((row, index) => ({ row, cells: answer.cells[index] }));
        answers.set(block, { ...fillCells(sentence, words, needsDeps), disputed: answer.disputes.length });
      }
      if (answers.size % FEW_SENTENCES === 0)
        progress?.report(Math.floor((100 * answers.size) / blocks.length));
    }
    return answers;
  } finally {
    progress?.done();
  }
}

function editsOf(block: Block, { edits }: Change, isWhole: boolean): TextEdit[] {
  if (!isWhole) return textEditsOf(block, edits);
  const { text } = block;
  const lastLine = text.slice(Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
  const end = { line: countLineEnds(text), character: lastLine.length };
  return textEditsOf(block, [{ start: { line: 0, character: 0 }, end, text: applyEdits(text, edits) }]);
}
