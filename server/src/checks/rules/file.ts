import type { ArtifactKind } from '../../conllu/artifacts';
import type { Position } from '../../conllu/span';
import type { Storage } from '../../conllu/storage';
import { counted } from '../../wording/figures';
import { listOf } from '../../wording/lists';
import type { BlockFacts } from '../facts';
import { ANY_SCHEME, defineRules, type ReportIn } from '../rule';
import type { LINE_RULES } from './lines';

export const FILE_RULES = defineRules(
  'The file',
  { level: 1, schemes: ANY_SCHEME, guideline: 'format.html' },
  {
    'not-utf8': {
      isOwn: true,
      explanation:
        'The file is in UTF-8. UTF-16 is read all the same. A file with bytes that cannot be read is never written over.',
      certainFix: 'Converts UTF-16.',
    },
    'byte-order-mark': {
      isOwn: true,
      explanation: 'The file does not start with a byte order mark.',
      certainFix: 'Removes it.',
    },
    'non-unix-newline': {
      explanation: 'Lines end with LF alone. This is said once for the file.',
      certainFix: 'Converts all line ends.',
    },
    'spreadsheet-export': {
      isOwn: true,
      explanation:
        'The file has no quoted cells, no tabs after its comments and no header row. This is said once for the file.',
      certainFix: 'Removes them all.',
    },
    'merge-conflict': {
      isOwn: true,
      explanation:
        'The file has no conflict markers. Until a conflict is resolved, its first side is read, and no fix touches its sentence.',
    },
  },
);
type ReportInFile = ReportIn<typeof FILE_RULES | typeof LINE_RULES>;

/** The codes whose fix is to write the whole file anew. */
export type StorageCode = 'not-utf8' | 'byte-order-mark' | 'non-unix-newline';

/** The codes whose fix undoes an artifact. */
export function codesOfArtifact(kind: ArtifactKind): readonly string[] {
  if (kind === 'conflict-marker' || kind === 'markup' || kind === 'broken-row') return [];
  if (kind === 'byte-order-mark') return ['invalid-line'];
  return kind === 'tabbed-blank' ? ['pseudo-empty-line', 'spreadsheet-export'] : ['spreadsheet-export'];
}

export function checkStorage(storage: Storage, blocks: readonly BlockFacts[], reportIn: ReportInFile): void {
  const { encoding, hasByteOrderMark, undecodable, firstCarriageReturn } = storage;
  const report = (code: StorageCode, position: Position, message: string, fix?: string): boolean => {
    let [index, line] = [0, position.line];
    for (; index < blocks.length - 1 && line >= blocks[index].lineCount; index++)
      line -= blocks[index].lineCount;
    const span = { line, start: position.character, end: position.character + 1 };
    return reportIn(index)(code, span, message, { fileFix: undecodable ? undefined : fix });
  };
  const start = { line: 0, character: 0 };
  if (undecodable) {
    const message =
      'These bytes are not UTF-8, and more may follow. Reopen the file in its own encoding, such as Windows-1252, and save it as UTF-8.';
    report('not-utf8', undecodable, message);
  } else if (encoding !== 'utf-8') {
    // Notepad's "Unicode" brings its mark and its line ends with it.
    if (report('not-utf8', start, 'The file is in UTF-16, and must be in UTF-8.', 'Save the file as UTF-8'))
      return;
  }
  if (hasByteOrderMark && encoding === 'utf-8') {
    report(
      'byte-order-mark',
      start,
      'The file starts with a byte order mark. Save it as UTF-8 without one.',
      'Remove the byte order mark',
    );
  }
  if (firstCarriageReturn) {
    const message =
      'Lines must end with LF alone. This is the first that has a CR, as Windows writes them. If git put it there (core.autocrlf), the line “*.conllu text eol=lf” in .gitattributes ends that.';
    report('non-unix-newline', firstCarriageReturn, message, 'Change all line ends to LF');
  }
}

const TRACES: Partial<Record<ArtifactKind, string>> = {
  'header-row': 'a header row',
  quotes: 'quoted cells',
  padding: 'tabs at the ends of lines',
  'tabbed-blank': 'tabs on empty lines',
};

export function checkArtifacts(blocks: readonly BlockFacts[], reportIn: ReportInFile): void {
  const artifacts = blocks.flatMap(
    (block, index) => block.artifacts?.map((artifact) => ({ ...artifact, index })) ?? [],
  );
  let isInConflict = false;
  for (const { value, first, span, index } of artifacts) {
    if (value === 'conflict-marker') {
      const message = 'A merge conflict is not resolved here. Keep one side, and remove the markers.';
      if (!isInConflict || first === '<') reportIn(index)('merge-conflict', span, message);
      isInConflict = first !== '>';
    } else if (value === 'byte-order-mark' && index + span.line > 0) {
      const message = 'This line starts with an invisible byte order mark, as when files are joined.';
      reportIn(index)('invalid-line', { ...span, end: 1 }, message, {
        fileFix: 'Remove the byte order marks',
      });
    }
  }
  const tag = artifacts.find(({ value }) => value === 'markup');
  if (tag) {
    const message =
      'CoNLL-U has no tags such as this one, and says in comments what they say. This is the file’s first, and all are passed over.';
    reportIn(tag.index)('invalid-line', tag.span, message);
  }
  const traces = artifacts.filter(({ value }) => TRACES[value]);
  if (traces.length === 0) return;
  const kinds = [...new Set(traces.map(({ value }) => value))];
  const { index, span } = traces.reduce((a, b) => (b.index === a.index && b.span.line < a.span.line ? b : a));
  if (kinds.every((kind) => kind === 'tabbed-blank')) {
    const more = traces.length > 1 ? `, as do ${counted(traces.length - 1, 'other')} in this file` : '';
    reportIn(index)('pseudo-empty-line', span, `This line looks empty, but it holds tabs${more}.`, {
      fileFix: 'Remove the tabs from empty lines',
    });
  } else {
    const message = `The file seems to have been through a spreadsheet: it has ${listOf(kinds, 'and', (kind) => TRACES[kind] ?? kind)}.`;
    reportIn(index)('spreadsheet-export', span, message, { fileFix: 'Undo what the spreadsheet did' });
  }
}
