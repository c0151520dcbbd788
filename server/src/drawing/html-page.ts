/** One page of HTML with no script and nothing to fetch. In the editor it takes the theme's colours. */
import { COLOUR, colourOnPaper } from './colours';
import { serialiseMarkup } from './serialise';
import { svg as element, type SvgNode } from './svg';

const THEME: Readonly<Partial<Record<string, string>>> = {
  paper: 'editor-background',
  ink: 'foreground',
  muted: 'descriptionForeground',
  line: 'charts-blue',
  grid: 'panel-border',
  accent: 'textLink-foreground',
  notice: 'editorWarning-foreground',
  error: 'charts-red',
  green: 'charts-green',
  purple: 'charts-purple',
};

const VARIABLES = Object.entries(COLOUR).map(([name, colour]) => {
  const [token, onPaper] = [THEME[name], colourOnPaper(colour)];
  return `--drawing-${name}: ${token ? `var(--vscode-${token}, ${onPaper})` : onPaper};`;
});

const COMMON_STYLE = `
body { ${VARIABLES.join(' ')} max-width: 70rem; margin: 0 auto; padding: 1rem 1.5rem 3rem; color: ${COLOUR.ink};
  background: ${COLOUR.paper}; font: 14px/1.45 var(--vscode-font-family, system-ui, sans-serif); }
h1 { font-size: 1.6em; overflow-wrap: anywhere; }
a { color: ${COLOUR.accent}; text-decoration: none; }
a:hover { text-decoration: underline; }`;

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

export function serialisePage(title: string, style: string, body: SvgNode): string {
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `${serialiseMarkup(element('title', {}, title))}<style>${COMMON_STYLE}${style}</style></head>`,
    `${serialiseMarkup(body)}</html>\n`,
  ].join('\n');
}
