/** A sentence as a parser or a review would have it, so that it can be compared like any other version. */
import type { Dialect } from '../conllu/file';
import { readSentence, type Sentence } from '../conllu/sentence';
import type { SecondTree } from '../protocol/comparison';
import { ROOT_KEY, type Attachment, type NodeKey } from '../protocol/sentence-view';
import { SentenceGraph } from '../tree/graph';
import { editFromDiagram, idOfKey } from './diagram-edit';
import { reattachAll } from './reattach';
import { isRefusal, type EditResult } from './result';
import { applyEdits } from './text-edit';

/** Nothing if the second tree does not fit the sentence. */
export function textOfSecondTree(
  sentence: Sentence,
  { arcs, cells = [] }: SecondTree,
  dialect: Dialect,
): string | undefined {
  const steps = [
    ...(arcs.length > 0 ? [(each: Sentence) => attachAll(each, arcs, dialect)] : []),
    ...cells.map((cell) => (each: Sentence) => editFromDiagram(each, { kind: 'cell', ...cell }, dialect)),
  ];
  let { text } = sentence;
  for (const step of steps) {
    const result = step(readSentence(text, dialect.columns));
    if (isRefusal(result)) return undefined;
    text = applyEdits(text, result.edits);
  }
  return text;
}

/** From the root down, so that no cycle arises on the way. */
function attachAll(sentence: Sentence, arcs: readonly Attachment[], { scheme }: Dialect): EditResult {
  const { heads, words: rows } = new SentenceGraph(sentence);
  const proposed = new Map(arcs.filter(({ word }) => word - 1 in rows).map((arc) => [arc.word, arc]));
  const pathTo = (start: NodeKey): NodeKey[] => {
    const path = new Set([start]);
    for (const key of path) if (key > ROOT_KEY) path.add(proposed.get(key)?.head ?? heads[key]);
    return [...path].reverse();
  };
  return reattachAll(
    sentence,
    [...new Set([...proposed.keys()].flatMap(pathTo))]
      .flatMap((key) => proposed.get(key) ?? [])
      .map(({ word, head, deprel }) => [rows[word - 1], { head: idOfKey(rows, head), deprel }]),
    scheme,
  );
}
