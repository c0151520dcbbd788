import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stackArcs } from '../../server/src/drawing/arc-layout';
import { drawArcs } from '../../server/src/drawing/arcs';
import { drawDistanceHistogram } from '../../server/src/drawing/distance-histogram';
import { drawLearningCurves } from '../../server/src/drawing/learning-curves';
import { serialiseSvg } from '../../server/src/drawing/serialise';
import { estimateTextWidth } from '../../server/src/drawing/text';
import { drawTopDown } from '../../server/src/drawing/top-down';
import { SHOWN_COLUMNS } from '../../server/src/protocol/sentence-view';
import { anyHeads } from '../support/arbitraries';
import { block } from '../support/documents';
import { GAPPED, viewOf } from '../support/views';

const EVERYTHING = { columns: SHOWN_COLUMNS, showsEnhanced: true };

describe.each([drawArcs, drawTopDown].map((draw) => [draw.name, draw] as const))('%s', (_, draw) => {
  const drawn = (text: string) => draw(viewOf(text), EVERYTHING, estimateTextWidth);

  it('keeps every word inside the drawing and in order, whatever the heads', () => {
    const heads = fc.array(fc.oneof(fc.nat(9), fc.constant('_')), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(heads, fc.boolean(), (cells, isHebrew) => {
        const drawing = drawn(
          block(cells.map((head) => `${isHebrew ? 'בית' : 'house'}/X/${head}/dep`).join(' ')),
        );
        const xs = [...drawing.anchors.values()].map(({ x }) => x);
        expect(xs).toHaveLength(cells.length);
        expect(xs).toEqual(xs.toSorted((a, b) => (isHebrew ? b - a : a - b)));
        for (const { x, y } of drawing.anchors.values()) {
          expect(x > 0 && x < drawing.width && y > 0 && y < drawing.height).toBe(true);
        }
        expect(serialiseSvg(drawing)).not.toMatch(/NaN|undefined|Infinity/);
      }),
    );
  });

  it('dashes a non-projective arc, so that colour is not all that marks it', () => {
    const dashes = (words: string) =>
      serialiseSvg(drawn(block(words))).match(/stroke-dasharray="5 3"/g) ?? [];
    expect(dashes('a/X/2/dep b/X/0/root c/X/1/dep')).toHaveLength(1);
    expect(dashes('a/X/2/dep b/X/0/root c/X/2/dep')).toHaveLength(0);
  });
});

describe('the arcs', () => {
  it('never share a stretch of line', () => {
    fc.assert(
      fc.property(anyHeads(20), (heads) => {
        const arcs = heads.slice(1).map((head, index) => ({ head, dependent: index + 1, label: '' }));
        const row = arcs.map(({ dependent }) => ({ key: dependent, width: 30 }));
        const stretches = stackArcs(arcs, row).flatMap(({ arc: { head, dependent }, level }) =>
          Array.from(
            { length: head && Math.abs(head - dependent) },
            (_, step) => `${level} ${Math.min(head, dependent) + step}`,
          ),
        );
        expect(new Set(stretches).size).toBe(stretches.length);
      }),
    );
  });

  it('show multiword tokens and empty nodes, and the enhanced graph below', () => {
    const { children, anchors } = drawArcs(viewOf(GAPPED), EVERYTHING, estimateTextWidth);
    expect([...anchors.keys()]).toEqual([1, 2, 3, 4, 5, 7, 6]);
    expect(JSON.stringify(children.filter(({ attributes }) => attributes.class === 'token'))).toContain(
      'andBo',
    );
    const enhanced = children.filter(({ attributes }) => attributes['data-arc'] === 'enhanced');
    expect(enhanced).toHaveLength(7);
    for (const arc of enhanced)
      expect(Number(/"y":([\d.]+)/.exec(JSON.stringify(arc))![1])).toBeGreaterThan(anchors.get(1)!.y);
  });
});

it('the histogram gathers far distances in one bar', () => {
  const distances = [
    [-1, 6],
    [12, 1],
    [30, 1],
  ] as const;
  expect(serialiseSvg(drawDistanceHistogram({ relation: 'amod', distances }))).toContain(
    '10+ after: 2 cases (25%)',
  );
});

it('the learning curve has a line for each fold, and no chart of a score that was not measured', () => {
  const charts = drawLearningCurves(
    [1, 2, 3, 1, 2].map((step) => ({ step, loss: 1 / step })),
    estimateTextWidth,
  );
  expect(
    charts.map(({ children }) => children.filter(({ attributes }) => attributes.class === 'series').length),
  ).toEqual([2]);
});
