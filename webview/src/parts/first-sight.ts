/** The part of a wide drawing that shows when its sentence comes up. */
import type { Drawing, Stretch, SvgNode } from '../../../server/src/drawing/svg';
import type { NodeKey } from '../../../server/src/protocol/sentence-view';

/** With the word as near to its middle as it can be, and with no word at the start of the sentence. */
export function firstSight(
  drawing: Drawing,
  sightWidth: number,
  word: NodeKey | undefined,
  isRightToLeft: boolean,
): Stretch {
  const start = isRightToLeft ? drawing.width : 0;
  const [from, to] = findWord(drawing.children, word)?.stretch ?? [start, start];
  const left = Math.max(0, Math.min((from + to - sightWidth) / 2, drawing.width - sightWidth));
  return [left, left + sightWidth];
}

function findWord(nodes: SvgNode['children'], word: NodeKey | undefined): SvgNode | undefined {
  for (const node of word === undefined ? [] : nodes) {
    if (typeof node === 'string') continue;
    const isWord = node.attributes['data-word'] === word && String(node.attributes.class).startsWith('word');
    const found = isWord ? node : findWord(node.children, word);
    if (found) return found;
  }
  return undefined;
}
