/** The head's word, after each HEAD cell. */
import type { InlayHint } from 'vscode-languageserver/node';
import { cellSpan, type Row } from '../../conllu/row';
import type { Sentence } from '../../conllu/sentence';
import { SentenceGraph } from '../../tree/graph';
import { isolate, shortenTo } from '../../wording/forms';
import type { ServerFeature } from '../session';
import { sentencesBetween } from './rows';

/** Every row of the sentence makes room for its longest hint. */
const MAX_HINT_CHARACTERS = 10;

export const serveInlayHints: ServerFeature = ({ connection, workspace }) => {
  connection.languages.inlayHint.on(({ textDocument, range }) => {
    const document = workspace.file(textDocument.uri)?.document;
    const shown = document ? sentencesBetween(document, range.start.line, range.end.line) : [];
    return shown.flatMap(({ block, sentence, rows }) => {
      const hints = headHints(sentence);
      return rows.flatMap((row): InlayHint[] => {
        const label = hints.get(row);
        const position = { line: block.firstLine + row.line, character: cellSpan(row, 'HEAD').end };
        // The editor's own padding is no whole character wide, and would put the columns out of line.
        return label === undefined ? [] : [{ position, label }];
      });
    });
  });
  return { inlayHintProvider: true };
};

/** For each word whose head is another word. A space sets the hint off from the number. */
export function headHints(sentence: Sentence): Map<Row, string> {
  const hints = new Map<Row, string>();
  for (const { row, head } of new SentenceGraph(sentence).nodes)
    if (head) hints.set(row, ` ${isolate(shortenTo(MAX_HINT_CHARACTERS, head.row.form))}`);
  return hints;
}
