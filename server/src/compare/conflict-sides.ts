/** The two texts that a stretch with git's conflict markers stands for. */
import { conflictMarkerOf } from '../conllu/conflicts';

type Part = 'shared' | 'ours' | 'base' | 'theirs';

/** By the sign of the marker that ends a part. */
const PART_AFTER: Readonly<Record<Part, Partial<Record<string, Part>>>> = {
  shared: { '<': 'ours' },
  ours: { '|': 'base', '=': 'theirs' },
  base: { '=': 'theirs' },
  theirs: { '>': 'shared' },
};

export interface ConflictSide {
  readonly text: string;
  /** For each of its lines, the line of the stretch that it is. */
  readonly lines: readonly number[];
}

/** Nothing unless the text has markers, and all of them in their order. A base between `|||||||` and `=======` is in neither side. */
export function sidesOfConflict(text: string): { ours: ConflictSide; theirs: ConflictSide } | undefined {
  const written = text.split(/(?<=\n|\r(?!\n))/);
  const lines: Record<Part, number[]> = { shared: [], ours: [], base: [], theirs: [] };
  let part: Part = 'shared';
  for (const [line, content] of written.entries()) {
    if (!conflictMarkerOf(content.trimEnd())) lines[part].push(line);
    else {
      const next: Part | undefined = PART_AFTER[part][content[0]];
      if (!next) return undefined;
      part = next;
    }
  }
  if (part !== 'shared' || lines.shared.length === written.length) return undefined;
  const [ours, theirs] = [lines.ours, lines.theirs].map((own) => {
    const all = [...lines.shared, ...own].sort((a, b) => a - b);
    return { text: all.map((line) => written[line]).join(''), lines: all };
  });
  return { ours, theirs };
}
