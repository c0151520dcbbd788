/** The server's side of the panel. */
import { EDIT_IN_DIAGRAM, SHOW_SENTENCE, SUGGEST_CELL } from '../../protocol/panel';
import { serveComparing } from '../compare/compare';
import { handle, type ServerFeature } from '../session';
import { editInDiagram, suggestCell } from './edit';
import { showSentence } from './show-sentence';

export const servePanel: ServerFeature = (session) => {
  const compareAt = serveComparing(session);
  handle(session, SHOW_SENTENCE, (params) => showSentence(session, params, compareAt));
  handle(session, EDIT_IN_DIAGRAM, (params) => editInDiagram(session, params));
  handle(session, SUGGEST_CELL, (params) => suggestCell(session, params));
  return {};
};
