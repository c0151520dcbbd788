/** The changes between two files as one page: like changes summed up, and then each sentence with both its trees. */
import type { ChangedSentenceView, ChangesView, ChangeView, TopicSummary } from '../protocol/changes';
import { grouped } from '../wording/figures';
import { drawArcs } from './arcs';
import { CHANGE_COLOUR, COLOUR } from './colours';
import { serialisePage } from './html-page';
import { svg as element, type SvgNode } from './svg';
import { estimateTextWidth, FIGURE_FONT } from './text';

const STYLE = `
body { max-width: 90rem; }
header p { margin: 0.1rem 0; overflow-wrap: anywhere; }
.old { color: ${CHANGE_COLOUR.old}; }
.new { color: ${CHANGE_COLOUR.new}; }
header b { display: inline-block; width: 2.5rem; }
.topics { columns: 22rem; column-gap: 2rem; margin: 1.5rem 0; }
table { break-inside: avoid; margin-bottom: 1rem; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.05rem 0.6rem 0.05rem 0; text-align: start; vertical-align: top; overflow-wrap: anywhere; }
tr > :first-child { width: 3.5rem; text-align: end; white-space: nowrap; }
td { color: ${COLOUR.muted}; }
section { border-top: 1px solid ${COLOUR.grid}; padding: 0.8rem 0; content-visibility: auto; contain-intrinsic-size: auto 20rem; }
h2 { font-size: 0.9em; font-weight: normal; margin: 0; color: ${COLOUR.muted}; overflow-wrap: anywhere; }
section p { margin: 0.1rem 0; font-size: 1.1em; font-weight: 600; overflow-wrap: anywhere; }
ul { margin: 0.3rem 0; padding-left: 1.2rem; overflow-wrap: anywhere; }
.trees { overflow-x: auto; }
figure { display: flex; align-items: end; gap: 0 1rem; margin: 0; width: max-content; }
figcaption { position: sticky; left: 0; width: 2rem; padding: 0.3rem 0 1.3rem; font-weight: 600; background: ${COLOUR.paper}; }
`;

export function drawChangesPage({ names, total, topics, sentences }: ChangesView): string {
  const firstWith = new Map<string, number>();
  sentences.forEach(({ differences }, index) => {
    for (const { pattern } of differences) if (!firstWith.has(pattern)) firstWith.set(pattern, index);
  });
  const header = element(
    'header',
    {},
    element('h1', {}, total),
    (['old', 'new'] as const).map((side) =>
      element('p', {}, element('b', { class: side }, side), names[side]),
    ),
  );
  const summary = element(
    'div',
    { class: 'topics' },
    topics.map((topic) => drawTopic(topic, firstWith)),
  );
  return serialisePage(
    `Changes in ${names.new}`,
    STYLE,
    element('body', {}, header, summary, sentences.map(drawSentence)),
  );
}

/** A pattern leads to the first sentence that has it. */
function drawTopic(
  { topic, count, patterns, others }: TopicSummary,
  firstWith: ReadonlyMap<string, number>,
): SvgNode {
  const row = (tag: string, first: string, second: SvgNode | string): SvgNode =>
    element('tr', {}, element(tag, {}, first), element(tag, {}, second));
  return element(
    'table',
    {},
    row('th', grouped(count), topic),
    patterns.map(({ pattern, count: cases }) => {
      const index = firstWith.get(pattern);
      return row(
        'td',
        `${grouped(cases)} ×`,
        index === undefined ? pattern : element('a', { href: `#s${index + 1}` }, pattern),
      );
    }),
    others > 0 && patterns.length > 0 && row('td', grouped(others), others === 1 ? 'other' : 'others'),
  );
}

function drawSentence({ heading, text, differences, trees }: ChangedSentenceView, index: number): SvgNode {
  return element(
    'section',
    { id: `s${index + 1}` },
    element('h2', {}, heading),
    element('p', {}, element('bdi', {}, text)),
    element(
      'ul',
      {},
      differences.map(({ description }) => element('li', {}, description)),
    ),
    trees && element('div', { class: 'trees' }, drawSide(trees, 'old'), drawSide(trees, 'new')),
  );
}

function drawSide(view: ChangeView, side: 'old' | 'new'): SvgNode | false {
  const drawings = view[side].map((tree) => {
    const { width, height, description, children } = drawArcs(tree, view, estimateTextWidth);
    return element(
      'svg',
      { width, height, role: 'img', 'aria-label': description, 'font-family': FIGURE_FONT },
      children,
    );
  });
  return drawings.length > 0 && element('figure', {}, element('figcaption', { class: side }, side), drawings);
}
