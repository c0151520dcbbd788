/** Finds the word that a link leads to, wherever edits have moved it since the link was made. */
import { followWord, type WordName } from '../conllu/identity';
import { sentenceKey } from '../learning/folds';
import { FOLLOW_LINK } from '../protocol/links';
import type { Block, Document } from '../workspace/open/document';
import { Marks } from '../workspace/open/marks';
import { handle, type ServerFeature } from './session';

export const serveLinks: ServerFeature = (session) => {
  handle(session, FOLLOW_LINK, ({ uri, line, name }) => {
    const document = session.workspace.file(uri)?.document;
    if (!document || !name) return line;
    // Copies of a sentence share its identity, and the nearest is the likeliest.
    const lines = linesOf(name, document).sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
    return lines.at(0) ?? null;
  });
  return {};
};

/** A word that was deleted gives way to its sentence. */
function linesOf(name: WordName, document: Document): number[] {
  const lineIn = (block: Block): number => {
    const sentence = document.readOnce(block);
    const word = followWord(name, sentence);
    return block.firstLine + (word ? sentence.words[word - 1].line : 0);
  };
  const marks = new Marks<WordName, number>((_, block) => lineIn(block));
  marks.of(name.sentence).add(name);
  if (marks.placeIn(document.blocks)) return marks.all;
  const formerKey = sentenceKey(name.forms.map((form) => ({ form })));
  const isEditedVersion = (block: Block): boolean =>
    block.formerKeys.includes(formerKey) &&
    document.readOnce(block).words.some(({ form }) => name.forms.includes(form));
  return document.blocks.filter(isEditedVersion).map(lineIn);
}
