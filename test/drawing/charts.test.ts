import { describe, expect, it } from 'vitest';
import { drawLineChart } from '../../server/src/drawing/line-chart';
import { serialiseSvg } from '../../server/src/drawing/serialise';

const chartOf = (...series) => serialiseSvg(drawLineChart({ title: 'ρ <dev>', xLabel: 'step', series }));

describe('the line chart', () => {
  it('runs from the lower start corner to the upper end corner of its axes', () => {
    const file = chartOf({
      label: 'gnn',
      points: [
        { x: 0, y: 0 },
        { x: 100, y: 1 },
      ],
    });
    expect(file).toContain('d="M48 222L462 30"');
    expect(file).toContain('ρ &lt;dev&gt;');
    expect(file).not.toContain('var(');
  });

  it.each([
    [[]],
    [[{ x: 5, y: 0 }]],
    [
      [
        { x: 1, y: NaN },
        { x: 2, y: 3 },
      ],
    ],
  ])('draws %j', (points) => {
    expect(chartOf({ label: 'a', points }, { label: 'b', points })).not.toMatch(/NaN|Infinity/);
  });
});
