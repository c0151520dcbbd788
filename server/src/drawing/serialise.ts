import { COLOUR, colourOnPaper } from './colours';
import { roundLength, svg, type Drawing, type SvgNode } from './svg';
import { FIGURE_FONT } from './text';

/** What only the panel has a use for. */
const PANEL_ATTRIBUTE = /^(?:class|data-.*)$/;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML 1.0 has no way at all to write these. */
const NOT_IN_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** A file that stands alone: dark on white, with no style sheet. */
export function serialiseSvg({ width, height, description, children }: Drawing): string {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const root = svg(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      'font-family': FIGURE_FONT,
      role: 'img',
    },
    svg('title', {}, description),
    svg('rect', { ...size, fill: COLOUR.paper }),
    children,
  );
  return `${serialiseNode(root)}\n`;
}

/** As part of an HTML page, whose style sheet gives the classes and the colours their meaning. */
export function serialiseMarkup(node: SvgNode | string): string {
  if (typeof node === 'string') return escapeXml(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) =>
    value === undefined
      ? ''
      : ` ${name}="${typeof value === 'number' ? roundLength(value) : escapeXml(value)}"`,
  );
  return `<${node.tag}${attributes.join('')}>${node.children.map(serialiseMarkup).join('')}</${node.tag}>`;
}

function serialiseNode(node: SvgNode | string): string {
  if (typeof node === 'string') return escapeXml(node);
  let attributes = '';
  for (const [name, value] of Object.entries(node.attributes)) {
    if (value === undefined || PANEL_ATTRIBUTE.test(name)) continue;
    attributes += ` ${name}="${typeof value === 'number' ? roundLength(value) : escapeXml(colourOnPaper(value))}"`;
  }
  if (node.children.length === 0) return `<${node.tag}${attributes}/>`;
  const gap = node.tag === 'svg' ? '\n' : '';
  return `<${node.tag}${attributes}>${gap}${node.children.map(serialiseNode).join(gap)}${gap}</${node.tag}>`;
}

function escapeXml(content: string): string {
  return content.replace(/[&<>"]/g, (character) => ENTITIES[character]).replace(NOT_IN_XML, '\uFFFD');
}
