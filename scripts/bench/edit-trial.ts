/** One edit tried on a small document, and judged. The benchmark and the property tests share it. */
import { RULES } from '../../server/src/checks/catalogue';
import { errorsInRows } from '../../server/src/checks/errors-in-rows';
import { checkSentence } from '../../server/src/checks/check-sentence';
import { defaultContext } from '../../server/src/checks/context';
import type { Problem } from '../../server/src/checks/problem';
import { countLineEnds, splitBlocks } from '../../server/src/conllu/blocks';
import type { Dialect } from '../../server/src/conllu/file';
import type { Row } from '../../server/src/conllu/row';
import { metadata, readSentence, type Sentence } from '../../server/src/conllu/sentence';
import { perform } from '../../server/src/edits/catalogue';
import { PLAIN_EDITS, type StructuralEdit } from '../../server/src/protocol/editing';
import type { FormPrecedents } from '../../server/src/edits/new-words';
import { isRefusal } from '../../server/src/edits/result';
import { applyEdits, moveEdit } from '../../server/src/edits/text-edit';

/** Levels 1 and 2 are the format. Level 3 is the guidelines. */
const FORMAT_LEVEL = 2;

export interface Trial {
  readonly blocks: readonly string[];
  /** What the edit broke of the format, or of other sentences. */
  readonly faults: readonly string[];
  /** All the errors up to level 3 of the sentences that the edit made. An unfinished one counts. */
  readonly errors: readonly string[];
  readonly notes: readonly string[];
}

/** Every kind of edit. `variant` chooses among the heads and the places to split. */
export function operationsOn({ words }: Sentence, { form }: Row, variant: number): StructuralEdit[] {
  return [
    ...PLAIN_EDITS.map((kind) => ({ kind })),
    { kind: 'reattach', head: String(1 + (variant % words.length)) },
    { kind: 'reattach', deprel: 'dep' },
    { kind: 'insertWord', form: 'new', side: 'before' },
    { kind: 'insertWord', form: variant % 2 === 0 ? 'new' : ',', side: 'after' },
    { kind: 'splitWord', offset: 1 + (variant % Math.max(form.length - 1, 1)) },
    { kind: 'expandToToken', forms: ['one', 'two'] },
  ];
}

/** Nothing if the edit is refused. */
export function tryEdit(
  blocks: readonly string[],
  dialect: Dialect,
  at: { readonly block: number; readonly row: number },
  operation: StructuralEdit,
  precedents?: FormPrecedents,
): Trial | undefined {
  const read = (block: string): Sentence => readSentence(block, dialect.columns);
  const sentence = read(blocks[at.block]);
  const joins = operation.kind === 'joinSentences';
  const result = perform(operation, {
    sentence,
    row: sentence.rows[at.row],
    scheme: dialect.scheme,
    precedents,
    findErrors: (rows) => errorsInRows(rows, defaultContext(dialect)),
    nextSentence: joins
      ? blocks
          .slice(at.block + 1, at.block + 2)
          .map(read)
          .at(0)
      : undefined,
    isTaken: (sentId) => blocks.some((block) => metadata(read(block), 'sent_id') === sentId),
  });
  if (isRefusal(result)) return undefined;
  const [before, after] = [blocks.slice(0, at.block), blocks.slice(at.block + (joins ? 2 : 1))];
  const firstLine = countLineEnds(before.join(''));
  const edits = result.edits.map((edit) => moveEdit(edit, firstLine));
  const edited = splitBlocks(applyEdits(blocks.join(''), edits));
  const changed = edited.slice(before.length, edited.length - after.length);
  const errors = changed.flatMap((block) => errorsOf(read(block), dialect));
  const faults = errors.filter(({ code }) => (RULES.get(code)?.level ?? 0) <= FORMAT_LEVEL).map(describe);
  const areOthersKept = [...before, ...changed, ...after].join('') === edited.join('');
  if (!areOthersKept || changed.length !== (operation.kind === 'splitSentence' ? 2 : 1)) {
    faults.push('Another sentence changed.');
  }
  return { blocks: edited, faults, errors: errors.map(describe), notes: result.notes ?? [] };
}

/** As the release check finds them, to which an unfinished sentence is an error. */
export function errorsOf(sentence: Sentence, dialect: Dialect): Problem[] {
  const problems = checkSentence(sentence, { ...defaultContext(dialect), isStrict: true });
  return problems.filter(({ severity }) => severity === 'error');
}

function describe({ code, message }: Problem): string {
  return `${code}: ${message}`;
}
