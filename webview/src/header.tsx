import type { VNode } from 'preact';
import { counted, grouped } from '../../server/src/wording/figures';
import { useSentence } from './context';
import { ExportMenu } from './export-menu';
import { IconButton } from './parts/icon';

export function Header(): VNode {
  const { sentence, moveCursor } = useSentence();
  const { view, number, total, previousLine, nextLine } = sentence;
  const goTo = (line: number | undefined): (() => void) | undefined =>
    line === undefined ? undefined : () => moveCursor(line);
  const words = view.nodes.filter((node) => !node.isEmptyNode).length;
  return (
    <header>
      <div class="bar">
        <IconButton icon="left" label="Previous sentence (Page Up)" onClick={goTo(previousLine)} />
        <IconButton icon="right" label="Next sentence (Page Down)" onClick={goTo(nextLine)} />
        <h1 title={view.sentId}>{view.sentId ?? `Sentence ${grouped(number)}`}</h1>
        <span class="aside place">
          {grouped(number)} of {grouped(total)}
          {words > 0 && ` · ${counted(words, 'word')}`}
        </span>
        {words > 0 && <ExportMenu />}
      </div>
      <p class="text" dir={view.isRightToLeft ? 'rtl' : 'ltr'} title={view.text}>
        {view.text}
      </p>
    </header>
  );
}
