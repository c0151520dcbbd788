/** A drawing of the tree that can be edited by mouse and by keyboard. */
import type { TargetedEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TreeDrawing } from '../../../server/src/drawing/arcs';
import type { Point } from '../../../server/src/drawing/svg';
import type { DrawingSource } from '../../../server/src/protocol/panel';
import { ROOT_KEY, SHOWN_COLUMNS, type NodeKey } from '../../../server/src/protocol/sentence-view';
import { ask } from '../client';
import { useSentence } from '../context';
import { Strip } from '../parts/strip';
import { keyOf } from '../parts/word-keys';
import { CellEditor } from './cell-editor';
import { followDrag } from './drag';
import { elementOf, subjectAt } from './elements';
import {
  drop,
  enter,
  startMoving,
  startRelabelling,
  type Gesture,
  type Step,
  type Subject,
} from './gestures';
import { Hint } from './hint';
import { stepForKey, stepWhileMoving } from './keys';
import { MovingArc } from './moving-arc';

/** It keeps the source of the drawing on which it began, so that the server can drop an edit that is stale. */
interface Underway {
  readonly gesture: Gesture;
  readonly source: DrawingSource;
  readonly pointer?: Point;
}

export function Diagram({ drawing }: { drawing: TreeDrawing }): VNode {
  const { sentence, selected, comparison } = useSentence();
  const { view, wordsKey, textKey } = sentence;
  const element = useRef<HTMLDivElement>(null);
  const [underway, setUnderway] = useState<Underway | undefined>(undefined);
  /** One of the selected word's enhanced arcs, if the keys are to act on that. */
  const [picked, pick] = useState<Subject | undefined>(undefined);
  const gesture = underway?.gesture;
  const { source } = underway ?? sentence;
  const subject =
    selected === undefined ? undefined : picked?.word === selected ? picked : { word: selected };
  useLayoutEffect(() => setUnderway(undefined), [wordsKey]);
  useLayoutEffect(() => pick(undefined), [textKey]);
  useLayoutEffect(() => {
    const arc = subject?.enhanced && elementOf(element.current, subject, 'DEPS')?.closest('.arc');
    arc?.setAttribute('data-picked', '');
    return () => arc?.removeAttribute('data-picked');
  });

  const take = (step: Step, pointer?: Point): void => {
    const goesOn = step?.kind === 'moving' || step?.kind === 'typing';
    setUnderway(goesOn ? { gesture: step, source, pointer } : undefined);
    if (step && !goesOn) ask('edit', { ...source, edit: step });
  };
  const takeOver = (word: NodeKey): Step =>
    comparison && view.proposals?.some((arc) => arc.dependent === word)
      ? { kind: 'takeOver', word, arcs: comparison.arcs }
      : undefined;

  const onKey = (key: string): boolean => {
    if (gesture?.kind === 'moving') {
      take(stepWhileMoving(view, gesture, key));
      return key !== 'Tab';
    }
    if (!subject) return false;
    if (key === 'ArrowDown') {
      pick(nextEnhanced(element.current, subject));
      return true;
    }
    const step =
      key.toLowerCase() === 'a' ? takeOver(subject.word) : stepForKey(view, subject, key.toLowerCase());
    if (step) take(step);
    return step !== undefined;
  };
  const onPointerDown = (event: PointerEvent): void => {
    const grabbed = subjectAt(event.target);
    const strip = element.current?.querySelector<HTMLElement>('.strip');
    if (event.button !== 0 || !grabbed || grabbed.isOfSecondTree || !strip || gesture) return;
    const moving = startMoving(view, event.shiftKey ? { word: grabbed.word, enhanced: 'new' } : grabbed);
    followDrag(event, strip, drawing, {
      onMove: (head, pointer) => take({ ...moving, head }, pointer),
      onEnd: (head) => take(drop(view, { ...moving, head })),
    });
  };
  const onClick = ({ target }: TargetedEvent<HTMLElement, MouseEvent>): void => {
    const clicked = subjectAt(target);
    if (!clicked) return;
    const { word, enhanced, isOfSecondTree, column } = clicked;
    const shown = SHOWN_COLUMNS.find((name) => name === column && name !== 'ID');
    pick({ word, enhanced });
    if (gesture?.kind === 'moving') take(drop(view, { ...gesture, head: word }));
    else if (isOfSecondTree) take(takeOver(word));
    else if (column === 'DEPREL') take(startRelabelling({ word, enhanced }));
    else if (shown) take({ kind: 'typing', word, column: shown });
  };

  const moving = gesture?.kind === 'moving' ? gesture : undefined;
  return (
    <div
      ref={element}
      class={moving ? 'diagram moving' : 'diagram'}
      style={{ flexBasis: `${drawing.width}px` }}
      onPointerDown={onPointerDown}
      onClick={onClick}
      onKeyDown={undoOrRedo}
      onFocusOut={() => moving && take(undefined)}
    >
      <Strip drawing={drawing} label="The tree" inSight={moving?.head} onKey={onKey}>
        {underway && <MovingArc drawing={drawing} gesture={underway.gesture} pointer={underway.pointer} />}
      </Strip>
      {moving && underway?.pointer && (
        <div class="root-target" data-selected={moving.head === ROOT_KEY ? '' : undefined}>
          Drop here for the root
        </div>
      )}
      <Hint subject={subject} moving={moving} isDragging={underway?.pointer !== undefined} />
      {gesture?.kind === 'typing' && (
        <CellEditor
          typing={gesture}
          source={source}
          near={elementOf(element.current, gesture, gesture.column)}
          onEnd={(value, keepsFocus) => {
            take(value === undefined ? undefined : enter(view, gesture, value));
            if (keepsFocus)
              element.current?.querySelector<HTMLElement>('.strip')?.focus({ preventScroll: true });
          }}
        />
      )}
    </div>
  );
}

/** After the last of the word's enhanced arcs that are drawn comes its basic arc again. */
function nextEnhanced(diagram: Element | null, subject: Subject): Subject {
  const arcs = [...(diagram?.querySelectorAll(`[data-arc="enhanced"][data-word="${subject.word}"]`) ?? [])];
  const next = arcs.at(arcs.findIndex((arc) => arc.hasAttribute('data-picked')) + 1);
  return { word: subject.word, enhanced: subjectAt(next)?.enhanced };
}

/** The editor would otherwise undo in the page, where there is nothing to undo. */
function undoOrRedo(event: KeyboardEvent): void {
  const key = keyOf(event).toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.target instanceof HTMLInputElement) return;
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  event.stopPropagation();
  ask('history', key === 'y' || event.shiftKey ? 'redo' : 'undo');
}
