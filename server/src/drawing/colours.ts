/** The colours on paper. Each also has a CSS variable, which the panel sets from the editor's theme. */
const ON_PAPER = {
  paper: '#ffffff',
  ink: '#1f2328',
  muted: '#59636e',
  line: '#7d8590',
  faint: '#b9c0c8',
  grid: '#dfe3e8',
  /** The prediction, a suggestion, and the first series of a chart. */
  accent: '#0b62c4',
  /** What is out of the ordinary: a non-projective arc, a moved word. */
  notice: '#b45309',
  error: '#cf222e',
  green: '#1a7f37',
  purple: '#8250df',
} as const;

type ColourName = keyof typeof ON_PAPER;

export const COLOUR = Object.fromEntries(
  Object.keys(ON_PAPER).map((name) => [name, `var(--drawing-${name})`]),
) as Readonly<Record<ColourName, string>>;

/** What only the old version has, and what only the new one has. */
export const CHANGE_COLOUR = { old: COLOUR.error, new: COLOUR.green } as const;

const PAPER_BY_VARIABLE = new Map(
  Object.entries(ON_PAPER).map(([name, colour]) => [COLOUR[name as ColourName], colour]),
);

/** Many programs that open SVG know no CSS variables. */
export function colourOnPaper(colour: string): string {
  return PAPER_BY_VARIABLE.get(colour) ?? colour;
}
