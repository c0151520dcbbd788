/** One cause that would otherwise be an error on every line. */
import { hasStandardColumns, type Columns } from '../../conllu/columns';
import { readSentence } from '../../conllu/sentence';
import { RELATION_SHAPE, RENAMED_LABELS, universalRelation } from '../../conllu/universal';
import { canApplyEdits } from '../../edits/editable';
import { applyEdits } from '../../edits/text-edit';
import { listOf } from '../../wording/lists';
import type { CheckContext } from '../context';
import { valueFixes } from '../likely-fixes';
import { ANY_SCHEME, defineRules, UD_ONLY, type Report } from '../rule';
import type { COLUMN_RULES } from './columns';

export const DIALECT_RULES = defineRules(
  'Other formats and schemes',
  { level: 2, schemes: UD_ONLY, guideline: 'format.html' },
  {
    'not-conllu': {
      level: 1,
      schemes: ANY_SCHEME,
      isOwn: true,
      explanation:
        'The file is a treebank with a line for each word, and not XML, JSON or plain text. This is said once, and no fix touches the file.',
    },
    'ud-version-1': {
      isOwn: true,
      guideline: 'v2/summary.html',
      explanation:
        'The labels are those of UD 2. This is said once, and the guidelines of UD 2 are not checked until it is mended, except under `--strict`.',
      likelyFix: `Renames ${listOf([...RENAMED_LABELS], 'and', ([old, now]) => `\`${old}\` to \`${now}\``, Infinity)}.`,
    },
    'other-scheme': {
      severity: 'info',
      isOwn: true,
      explanation:
        'A file that is checked as UD has mostly UD’s labels. Otherwise this names the cause of its errors.',
    },
  },
);

const START = { line: 0, start: 0, end: 1 };

/** `report` places its problems in the file's first block. */
export function checkDialect(
  { dialect: { columns, labels, otherFormat }, isStrict }: CheckContext,
  report: Report<typeof DIALECT_RULES | typeof COLUMN_RULES>,
): void {
  if (otherFormat !== undefined) {
    const advice =
      otherFormat === 'plain text'
        ? ' In the editor, “Turn Plain Text into Sentences” starts a treebank from it.'
        : '';
    report('not-conllu', START, `This file is not CoNLL-U: it is ${otherFormat}.${advice}`);
  } else if (isStrict && !hasStandardColumns(columns)) {
    report(
      'number-of-columns',
      START,
      `This file is in ${columns.format}. A UD release has the ten columns of CoNLL-U, and no others.`,
    );
  } else if (labels === 'ud1') {
    const message =
      'The labels are those of UD 1, such as dobj and CONJ. The quick fix, or “stemma check --fix-rule ud-version-1”, makes the renamings that are certain.';
    report('ud-version-1', START, message, { fileFix: 'Rename the labels that UD 2 only renamed' });
  } else if (labels === 'sud' || labels === 'other') {
    const look = labels === 'sud' ? 'are SUD’s' : 'are not UD’s';
    report(
      'other-scheme',
      START,
      `This file is checked as UD, but most of its labels ${look}. The scheme “${labels}” fits it.`,
    );
  }
}

/** Whether one `ud-version-1` stands for the errors on the former labels, and on all that breaks the newer guidelines. */
export function isOfVersion1({ dialect, isStrict, severities }: CheckContext): boolean {
  return (
    dialect.labels === 'ud1' && dialect.scheme === 'ud' && !isStrict && severities['ud-version-1'] !== 'off'
  );
}

export function withRenamedLabels(block: string, columns: Columns): string {
  const sentence = readSentence(block, columns);
  const edits = sentence.words.flatMap((word) => {
    const [tag, relation] = [word.upos, universalRelation(word.deprel)].map((label) =>
      RENAMED_LABELS.get(label),
    );
    const deprel = relation && relation + word.deprel.slice(universalRelation(word.deprel).length);
    return [
      ...valueFixes(word, 'UPOS', tag ? [tag] : []),
      ...valueFixes(word, 'DEPREL', deprel && RELATION_SHAPE.test(deprel) ? [deprel] : []),
    ].flatMap((fix) => (word.hasAllColumns && canApplyEdits(sentence, fix.edits) ? fix.edits : []));
  });
  return applyEdits(block, edits);
}
