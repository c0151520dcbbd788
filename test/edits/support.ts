import { readColumns } from '../../server/src/conllu/columns';
import { readSentence } from '../../server/src/conllu/sentence';
import { perform } from '../../server/src/edits/catalogue';
import { applyEdits } from '../../server/src/edits/text-edit';

export const read = (text: string) => readSentence(text, readColumns(text));

/** A block from comments and short rows: `ID FORM HEAD DEPREL DEPS MISC`, of which the last four may be left out. */
export function lines(...short: string[]) {
  const expand = (line: string) => {
    const [id, form, head = '_', deprel = '_', deps = '_', misc = '_'] = line.split(' ');
    return [id, form.replaceAll('·', ' '), '_', '_', '_', '_', head, deprel, deps, misc].join('\t');
  };
  return [...short.map((line) => (/^(#|$)/.test(line) ? line : expand(line))), '', ''].join('\n');
}

/** The text after an edit on the row with this ID, or the reason why it was refused. */
export function edited(text: string, id: string, edit, ...parameters) {
  const sentence = read(text);
  const row = sentence.rows.find((candidate) => candidate.id === id);
  const result = edit(sentence, row, ...parameters);
  return 'refusal' in result ? result.refusal : applyEdits(text, result.edits);
}

/** As `edited`, for an edit of the catalogue. `site` overrides what the edit knows of the file. */
export function performed(text: string, id: string, operation, site = {}) {
  return edited(text, id, (sentence, row) =>
    perform(operation, {
      sentence,
      row,
      scheme: 'ud',
      nextSentence: undefined,
      isTaken: () => false,
      ...site,
    }),
  );
}
