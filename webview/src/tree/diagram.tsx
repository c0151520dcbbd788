/** A drawing of the tree that can be edited by mouse and by keyboard. */
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TreeDrawing } from '../../../server/src/drawing/arcs';
import type { Point } from '../../../server/src/drawing/svg';
import type { DrawingSource } from '../../../server/src/protocol/panel';
import { ROOT_KEY, shownColumnsIn } from '../../../server/src/protocol/sentence-view';
import { useSentence } from '../context';
import { Strip } from '../parts/strip';
import { CellEditor } from './cell-editor';
import { currentDifference, runDifferenceKey, takeOverClicked } from './differences';
import { followDrag } from './drag';
import { elementOf, IN_OWN_TREE, subjectAt, type Hit } from './elements';
import {
  drop,
  enter,
  startMoving,
  startRelabelling,
  valueOf,
  type Gesture,
  type GestureOutcome,
  type Subject,
} from './gestures';
import { Hint } from './hint';
import { stepForKey, stepWhileMoving } from './keys';
import { MovingArc } from './moving-arc';
import { withPendingEdits } from './pending-edits';

/** It keeps the source of the drawing on which it began, so that the server can drop an edit that is stale. */
interface Underway {
  readonly gesture: Gesture;
  readonly source: DrawingSource;
  readonly pointer?: Point;
}

export function Diagram({ drawing }: { drawing: TreeDrawing }): VNode {
  const scope = useSentence();
  const { sentence, selected, pending, select, actOnText } = scope;
  const { textKey } = sentence;
  const { wordsKey } = sentence.source;
  const view = withPendingEdits(sentence.view, wordsKey, pending);
  const element = useRef<HTMLDivElement>(null);
  const [underway, setUnderway] = useState<Underway | undefined>(undefined);
  /** One of the selected word's enhanced arcs, if the keys are to act on that. */
  const [picked, pick] = useState<Subject | undefined>(undefined);
  /** What the mouse went down on, until it is dragged. A click that slips off it is still a click on it. */
  const pressed = useRef<Hit | undefined>(undefined);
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

  const take = (step: GestureOutcome, pointer?: Point): void => {
    const goesOn = step?.kind === 'moving' || step?.kind === 'typing';
    setUnderway(goesOn ? { gesture: step, source, pointer } : undefined);
    if (step && !goesOn) actOnText({ kind: 'edit', params: { ...source, edit: step } });
  };

  const onKey = (key: string): boolean => {
    if (gesture?.kind === 'moving') {
      take(stepWhileMoving(view, gesture, key));
      return key !== 'Tab';
    }
    if (runDifferenceKey(scope, key.toLowerCase())) return true;
    if (!subject) return false;
    if (key === 'ArrowDown') {
      pick(nextEnhanced(element.current, subject));
      return true;
    }
    const step = stepForKey(view, subject, key.toLowerCase());
    if (step) take(step);
    return step !== undefined;
  };
  const onPointerDown = (event: PointerEvent): void => {
    const grabbed = (pressed.current = subjectAt(event.target));
    const strip = element.current?.querySelector<HTMLElement>('.strip');
    if (event.button !== 0 || !grabbed || grabbed.isOfSecondTree || !strip || gesture) return;
    const moving = startMoving(view, event.shiftKey ? { word: grabbed.word, enhanced: 'new' } : grabbed);
    followDrag(event, strip, drawing, {
      onMove: (head, pointer) => {
        pressed.current = undefined;
        take({ ...moving, head }, pointer);
      },
      onEnd: (head) => take(drop(view, { ...moving, head })),
    });
  };
  const onClick = (event: MouseEvent): void => {
    const clicked = pressed.current;
    if (!clicked) return;
    event.stopPropagation();
    select(clicked.word);
    const { word, enhanced, isOfSecondTree, column } = clicked;
    const shown = shownColumnsIn([column]).find((name) => name !== 'ID');
    pick(isOfSecondTree ? undefined : { word, enhanced });
    if (gesture?.kind === 'moving') take(drop(view, { ...gesture, head: word }));
    else if (isOfSecondTree) {
      // After the first click of a double click, another arc may lie under the mouse.
      if (event.detail === 1) takeOverClicked(scope, clicked);
    } else if (column === 'DEPREL') take(startRelabelling({ word, enhanced }));
    else if (shown) take({ kind: 'typing', word, column: shown });
  };

  const moving = gesture?.kind === 'moving' ? gesture : undefined;
  // An undo takes the focus for a moment, which must not end what was begun after it.
  const isUndoing = pending.some(({ kind }) => kind === 'undo' || kind === 'redo');
  return (
    <div
      ref={element}
      class={moving ? 'diagram moving' : 'diagram'}
      style={{ flexBasis: `${drawing.width}px` }}
      onPointerDown={onPointerDown}
      onClick={onClick}
      onDblClick={(event) => pressed.current?.column !== 'FORM' && event.stopPropagation()}
      onFocusOut={() => moving && !isUndoing && take(undefined)}
    >
      <Strip
        drawing={drawing}
        label="The tree"
        inSight={moving?.head ?? currentDifference(scope)?.words.at(0)}
        onKey={onKey}
      >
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
          current={valueOf(view, gesture)}
          outlastsBlur={isUndoing}
          near={elementOf(element.current, gesture, gesture.column)}
          onEnd={(value, keepsFocus) => {
            take(value === undefined ? undefined : enter(gesture, value));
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
  const arcs = [
    ...(diagram?.querySelectorAll(`[data-arc="enhanced"][data-word="${subject.word}"]${IN_OWN_TREE}`) ?? []),
  ];
  const next = arcs.at(arcs.findIndex((arc) => arc.hasAttribute('data-picked')) + 1);
  return { word: subject.word, enhanced: subjectAt(next)?.enhanced };
}
