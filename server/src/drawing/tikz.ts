/** The tree for LaTeX's tikz-dependency package. */
import { ROOT_KEY, type ArcView, type TreeView } from '../protocol/sentence-view';
import { isRightToLeft } from '../wording/forms';
import { spaceWords, stackArcs, type StackedArc } from './arc-layout';
import type { TreeOptions } from './arcs';
import { estimateTextWidth } from './text';

const ESCAPES: Readonly<Partial<Record<string, string>>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  "'": '\\textquotesingle{}',
  '`': '\\textasciigrave{}',
  // In a row of words, \& is the separator.
  '&': '\\char38{}',
  '%': '\\%',
  $: '\\$',
  '#': '\\#',
  _: '\\_',
  '{': '\\{',
  '}': '\\}',
  // Braces keep these from ending an argument, or from joining into a dash or a quotation mark.
  '[': '{[}',
  ']': '{]}',
  '-': '{-}',
  ',': '{,}',
};

/** XeTeX turns a right-to-left word round by itself, and LuaTeX only when babel asks it to. */
const RIGHT_TO_LEFT_PREAMBLE = `\\ifLuaTeX
  \\usepackage[english, bidi=basic]{babel}
\\fi
`;

const RIGHT_TO_LEFT_MARK = '^^^^200f';

/** In ex. */
const LEVEL_HEIGHT = 3;
/** These are in points. The sizes are a little under the type's own, which is narrower than the estimate. */
const FORM_SIZE = 8.5;
const SMALL_SIZE = 6.5;
const COLUMN_GAP = 10;
const LABEL_ROOM = 14;

/** A whole document that compiles as it is. Its `dependency` environment can be pasted into another. */
export function writeTikz(view: TreeView, { columns, showsEnhanced }: TreeOptions): string {
  const nodes = view.isRightToLeft ? view.nodes.toReversed() : view.nodes;
  const row = nodes.map(({ key, cells }) => ({
    key,
    width: Math.max(
      estimateTextWidth(cells.FORM, FORM_SIZE),
      ...columns.map((column) => estimateTextWidth(cells[column] ?? '_', SMALL_SIZE)),
    ),
  }));
  const [above, below] = [view.arcs, showsEnhanced ? view.enhancedArcs : []].map((arcs) =>
    stackArcs(arcs, row),
  );
  const middles = spaceWords(
    row,
    [...above, ...below],
    ({ label }) => estimateTextWidth(label, SMALL_SIZE) + LABEL_ROOM,
    COLUMN_GAP,
  );
  // The package leaves no room for the label of a short arc, so the first row widens the gaps that need it.
  const separatorBefore = (index: number): string => {
    const gap = middles[index] - middles[index - 1] - (row[index].width + row[index - 1].width) / 2;
    return gap < COLUMN_GAP + 1 ? ' \\& ' : ` \\&[${Math.round(gap - COLUMN_GAP)}pt] `;
  };
  const rows = [
    nodes
      .map(({ cells }, index) => `${index > 0 ? separatorBefore(index) : ''}{${escapeLatex(cells.FORM)}}`)
      .join(''),
    ...columns.map((column) =>
      nodes.map(({ cells }) => `{\\scriptsize ${escapeLatex(cells[column] ?? '_')}}`).join(' \\& '),
    ),
    // An empty row, which makes room for the multiword tokens.
    ...(view.multiwordTokens.length > 0 ? [nodes.map(() => '{\\strut}').join(' \\& ')] : []),
  ];
  const tokens = view.multiwordTokens.map(({ form, first, last }) => {
    const ends = [first, last].map((word) => nodes.findIndex(({ key }) => key === word) + 1);
    const [left, right, top] = [Math.min(...ends), Math.max(...ends), `\\wordref{${rows.length}}{1}.north`];
    const [from, to] = [`\\wordref{1}{${left}}.west |- ${top}`, `\\wordref{1}{${right}}.east |- ${top}`];
    return `\\draw (${from}) -- ++(0, -2pt) -| (${to}) node[pos=0.25, below, inner sep=2pt] {${escapeLatex(form)}};`;
  });
  const edges = (arcs: readonly StackedArc<ArcView>[], side: readonly string[]): string[] =>
    // The highest go first, so that no line runs over a label.
    arcs.toReversed().map(({ arc, level, head, dependent }) => {
      const label = `{${escapeLatex(arc.label)}}`;
      if (arc.head === ROOT_KEY || !head) {
        // The package makes a root's edge four units high.
        const options = [...side, `edge unit distance=${((level * LEVEL_HEIGHT) / 4).toFixed(2)}ex`];
        return `\\deproot[${options.join(', ')}]{${dependent.index + 1}}${label}`;
      }
      const options = [
        ...side,
        `edge height=${level * LEVEL_HEIGHT}ex`,
        ...(arc.gap ? ['edge style={dashed}'] : []),
      ];
      return `\\depedge[${options.join(', ')}]{${head.index + 1}}{${dependent.index + 1}}${label}`;
    });
  const commands = [...tokens, ...edges(above, []), ...edges(below, ['edge below'])];
  return `% For a script other than Latin, compile with LuaLaTeX or XeLaTeX and name a font that has it.
\\documentclass{article}
\\usepackage{iftex}
\\ifPDFTeX
  \\usepackage[T1]{fontenc}
\\else
  \\usepackage{fontspec}
  \\IfFontExistsTF{FreeSerif}{\\setmainfont{FreeSerif}${scriptOptionsOf(rows.join(''))}}{}
\\fi
${isRightToLeft(rows.join('')) ? RIGHT_TO_LEFT_PREAMBLE : ''}\
\\usepackage{tikz-dependency}
\\usepackage[active, tightpage]{preview}
\\PreviewEnvironment{dependency}
\\setlength{\\PreviewBorder}{4pt}
\\begin{document}
\\begin{dependency}
  \\begin{deptext}[column sep=${COLUMN_GAP}pt]
${rows.map((cells) => `    ${cells} \\\\`).join('\n')}
  \\end{deptext}
${commands.map((command) => `  ${command}\n`).join('')}\\end{dependency}
\\end{document}
`;
}

/** Arabic letters join only in a font that is loaded for their script. */
function scriptOptionsOf(text: string): string {
  return /\p{sc=Arabic}/u.test(text) ? '[Script=Arabic]' : '';
}

function escapeLatex(content: string): string {
  const escaped = content
    .replace(/\p{Cc}/gu, '')
    .replace(/[ -~]/g, (character) => ESCAPES[character] ?? character);
  // Punctuation at the edge of a right-to-left word would otherwise go to its other side.
  const needsMarks = isRightToLeft(content) && /^\p{P}|\p{P}$/u.test(content);
  return needsMarks ? `${RIGHT_TO_LEFT_MARK}${escaped}${RIGHT_TO_LEFT_MARK}` : escaped;
}
