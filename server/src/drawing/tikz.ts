/** The tree for LaTeX's tikz-dependency package. */
import { ROOT_KEY, type ArcView, type TreeView } from '../protocol/sentence-view';
import { stackArcs } from './arc-layout';
import type { TreeOptions } from './arcs';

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

/** In ex. */
const LEVEL_HEIGHT = 3;

/** A whole document that compiles as it is. Its `dependency` environment can be pasted into another. */
export function writeTikz(view: TreeView, { columns, showsEnhanced }: TreeOptions): string {
  const nodes = view.isRightToLeft ? view.nodes.toReversed() : view.nodes;
  const row = nodes.map(({ key }) => ({ key, width: 0 }));
  const rows = (['FORM', ...columns] as const).map((column) => {
    const size = column === 'FORM' ? '' : '\\scriptsize ';
    return nodes.map(({ cells }) => `{${size}${escapeLatex(cells[column])}}`).join(' \\& ');
  });
  const edges = (arcs: readonly ArcView[], side: readonly string[]): string[] =>
    stackArcs(arcs, row).map(({ arc, level, head, dependent }) => {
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
  const arcs = [...edges(view.arcs, []), ...edges(showsEnhanced ? view.enhancedArcs : [], ['edge below'])];
  return `% For a script other than Latin, compile with XeLaTeX or LuaLaTeX and name a font that has it.
\\documentclass{article}
\\usepackage{iftex}
\\ifPDFTeX
  \\usepackage[T1]{fontenc}
\\else
  \\usepackage{fontspec} % \\setmainfont{Noto Serif}
\\fi
\\usepackage{tikz-dependency}
\\usepackage[active, tightpage]{preview}
\\PreviewEnvironment{dependency}
\\setlength{\\PreviewBorder}{4pt}
\\begin{document}
\\begin{dependency}
  \\begin{deptext}[column sep=1em]
${rows.map((cells) => `    ${cells} \\\\`).join('\n')}
  \\end{deptext}
${arcs.map((arc) => `  ${arc}\n`).join('')}\\end{dependency}
\\end{document}
`;
}

function escapeLatex(content: string): string {
  return content.replace(/\p{Cc}/gu, '').replace(/[ -~]/g, (character) => ESCAPES[character] ?? character);
}
