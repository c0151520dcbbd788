/** A finished tree beside that of a parser which has not learned from it. Other clients get the differences as text. */
import { MessageType } from 'vscode-languageserver/node';
import { isRefusal, type Refusal } from '../../edits/result';
import { lacksArcs } from '../../parsing/complete';
import type { TreeComparison } from '../../protocol/panel';
import { COMPARE_WITH_PARSER, PARSE_FOR_COMPARISON } from '../../protocol/parsing';
import type { LineParams } from '../../protocol/session';
import { counted } from '../../wording/figures';
import { quoteForm } from '../../wording/forms';
import { requestParser } from '../../workspace/open/parser-task';
import { UserError } from '../../workspace/user-error';
import { commandAt, lineParamsOf, placeOfLine, treeAt, type Place } from '../places';
import { handle, showMessage, type ServerFeature, type Session } from '../session';
import { describeArc } from './disputed-arcs';

const TITLE = 'Compare with the parser';

export const serveCompareWithParser: ServerFeature = (session) => {
  session.actionSources.push((place) =>
    isFinished(place) ? [{ title: TITLE, command: commandAt(place, COMPARE_WITH_PARSER, TITLE) }] : [],
  );
  handle(session, PARSE_FOR_COMPARISON, (target) => compare(session, target));
  if (session.isStemmaClient) return {};

  session.commands.set(COMPARE_WITH_PARSER, async (target) => {
    const comparison = await compare(session, target);
    if (isRefusal(comparison)) throw new UserError(comparison.refusal);
    const message = describeDifferences(placeOfLine(session, comparison) as Place, comparison);
    showMessage(session, MessageType.Info, message);
    return message;
  });
  return {};
};

function isFinished(place: Place): boolean {
  return !lacksArcs(place.sentence) && treeAt(place) !== undefined;
}

async function compare(session: Session, target: LineParams): Promise<TreeComparison | Refusal> {
  const place = placeOfLine(session, target);
  if (!place || !isFinished(place))
    return { refusal: 'Only a finished tree can be compared with the parser’s.' };
  const { file, block } = place;
  const parser = await requestParser(file, 'comparison');
  if (isRefusal(parser)) return parser;
  const attachments = await parser.ask(file, block, { kind: 'parse' });
  if (isRefusal(attachments)) return attachments;
  if (!file.document.has(block)) return { refusal: 'The sentence was edited meanwhile. Compare it again.' };

  return {
    ...lineParamsOf(place),
    caption: 'The parser’s tree',
    arcs: attachments.map(({ head, deprel }, index) => ({ word: index + 1, head, deprel })),
    reasons: [
      { text: `From ${parser.description} in folds, so that it has not learned from this sentence.` },
    ],
  };
}

function describeDifferences({ sentence }: Place, { arcs, reasons = [] }: TreeComparison): string {
  const differences = sentence.words.flatMap(({ form, id, head, deprel }, index) => {
    const { head: parsedHead, deprel: parsedDeprel } = arcs[index];
    if (head === String(parsedHead) && deprel === parsedDeprel) return [];
    return `It makes ${quoteForm(form)} (${id}) ${describeArc(sentence, arcs[index])}.`;
  });
  const agreement = `The parser agrees on ${arcs.length - differences.length} of ${counted(arcs.length, 'arc')}.`;
  return [agreement, ...differences, ...reasons.map(({ text }) => text)].join('\n');
}
