/** The next and the previous non-projective arc, also past the diagnostics that an editor is sent. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Range } from 'vscode-languageserver/node';
import { cellSpan } from '../../conllu/row';
import { FIND_NON_PROJECTIVE_ARC } from '../../protocol/editing';
import { treeOf } from '../../tree/graph';
import { findNonProjectiveArcs } from '../../tree/projectivity';
import type { Block, Document } from '../../workspace/open/document';
import { rangeOf } from '../places';
import { handle, type ServerFeature } from '../session';

/** A few milliseconds' reading. */
const BLOCKS_AT_ONCE = 100;

export const serveNonProjectiveSearch: ServerFeature = (session) => {
  handle(session, FIND_NON_PROJECTIVE_ARC, async ({ uri, line, direction }) => {
    const document = session.workspace.file(uri)?.document;
    if (!document || document.blocks.length === 0) return null;
    const step = direction === 'next' ? 1 : -1;
    const start = document.indexAt(line);
    // The cursor's own sentence comes first and, for the arcs behind the cursor, last.
    for (let passed = 0; passed <= document.blocks.length; passed++) {
      const block = document.blocks.at((start + step * passed) % document.blocks.length);
      const arcs = block ? arcsIn(document, block) : [];
      const found = arcs
        .filter((arc) => passed > 0 || step * (arc.start.line - line) > 0)
        .at(step > 0 ? 0 : -1);
      if (found) return found;
      if (passed % BLOCKS_AT_ONCE === BLOCKS_AT_ONCE - 1) await letOthersRun();
    }
    return null;
  });
  return {};
};

function arcsIn(document: Document, block: Block): Range[] {
  const sentence = document.readOnce(block);
  const tree = treeOf(sentence, document.dialect.scheme);
  const arcs = tree ? findNonProjectiveArcs(tree.heads) : [];
  return arcs.map(({ dependent }) => rangeOf(block, cellSpan(sentence.words[dependent - 1], 'HEAD')));
}
