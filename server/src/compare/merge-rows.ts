/** The rows of a merged passage: which there are, in what order and with what IDs. Their cells are merged afterwards. */
import type { Refusal } from '../edits/result';
import { quoteForm } from '../wording/forms';
import type { RowAlignment } from './align-words';
import { describeChangeOfWords } from './describe';
import { otherParty, PARTIES, type Party, type Versions } from './merge-values';
import type { PassageRow } from './passage';
import { itemsIn, type RangePair } from './sequences';

/** One row of the result, as each version has it. */
export interface MergedRow extends Partial<Versions<PassageRow>> {
  id: string;
  sentence: number;
}

export interface MergedRows {
  readonly rows: readonly MergedRow[];
  /** What has become of a row of any version. */
  readonly mergedOf: ReadonlyMap<PassageRow, MergedRow>;
  /** The rows of the base that one side has replaced, with that side. The other must have left them alone. */
  readonly replacedBy: ReadonlyMap<PassageRow, Party>;
}

/** Both alignments start from the same base. `divider` is the side whose sentence boundaries are kept. */
export function mergeRows(
  alignments: Readonly<Record<Party, RowAlignment>>,
  divider: Party,
): MergedRows | Refusal {
  const baseRows = alignments.ours.old.rows;
  const pending = { ours: [...alignments.ours.replacements], theirs: [...alignments.theirs.replacements] };
  const rows: MergedRow[] = [];
  const replacedBy = new Map<PassageRow, Party>();
  const add = (versions: Partial<Versions<PassageRow>>): unknown =>
    rows.push({ ...versions, id: '', sentence: 0 });
  const newRows = (party: Party, replacement: RangePair): PassageRow[] =>
    itemsIn(alignments[party].new.rows, replacement.new);
  const spelled = (party: Party): string =>
    newRows(party, pending[party][0])
      .map(({ kind, form }) => `${kind}\t${form}`)
      .join('\n');

  for (let at = 0; at < baseRows.length || pending.ours.length + pending.theirs.length > 0;) {
    // An insertion comes before a replacement that starts in the same place.
    const party = PARTIES.filter((each) => pending[each].at(0)?.old.from === at)
      .sort((a, b) => pending[a][0].old.to - pending[b][0].old.to)
      .at(0);
    if (!party) {
      const base = baseRows[at++];
      add({
        base,
        ours: alignments.ours.counterparts.get(base),
        theirs: alignments.theirs.counterparts.get(base),
      });
      continue;
    }
    const other = otherParty(party);
    const [replacement, rival] = [pending[party][0], pending[other].at(0)];
    const isSameRange = rival?.old.from === at && rival.old.to === replacement.old.to;
    if (isSameRange && spelled(party) === spelled(other)) {
      const twins = newRows(other, rival);
      newRows(party, replacement).forEach((row, index) => add({ [party]: row, [other]: twins[index] }));
      pending[other].shift();
    } else if (isSameRange || (rival && rival.old.from < replacement.old.to)) {
      const [ours, theirs] = PARTIES.map(
        (each) => describeChangeOfWords(alignments[each], pending[each][0]).description,
      );
      return { refusal: `The words differ. Ours: ${ours}. Theirs: ${theirs}.` };
    } else {
      for (const row of newRows(party, replacement)) add({ [party]: row });
      for (const row of itemsIn(baseRows, replacement.old)) replacedBy.set(row, party);
    }
    pending[party].shift();
    at = replacement.old.to;
  }

  const mergedOf = new Map<PassageRow, MergedRow>();
  for (const row of rows)
    for (const version of [row.base, row.ours, row.theirs]) if (version) mergedOf.set(version, row);
  numberNodes(rows, divider);
  return numberTokens(rows, mergedOf) ?? { rows, mergedOf, replacedBy };
}

/** One of the versions that a row has, ours if possible. */
export function someVersionOf({ ours, theirs }: MergedRow): PassageRow {
  return (ours ?? theirs) as PassageRow;
}

function numberNodes(rows: readonly MergedRow[], divider: Party): void {
  let [sentence, word, emptyNode] = [0, 0, 0];
  for (const row of rows) {
    const next = row[divider]?.sentence ?? sentence;
    if (next !== sentence) [sentence, word, emptyNode] = [next, 0, 0];
    row.sentence = sentence;
    const { kind } = someVersionOf(row);
    if (kind === 'word') [word, emptyNode] = [word + 1, 0];
    if (kind !== 'multiword-token') row.id = kind === 'word' ? String(word) : `${word}.${++emptyNode}`;
  }
}

/** A multiword token must stand before the very words that one side or the other gave it. */
function numberTokens(
  rows: readonly MergedRow[],
  mergedOf: ReadonlyMap<PassageRow, MergedRow>,
): Refusal | undefined {
  const covered = new Set<MergedRow>();
  for (const [index, row] of rows.entries()) {
    const { kind, form } = someVersionOf(row);
    if (kind !== 'multiword-token') continue;
    const named = new Set(
      [row.ours, row.theirs]
        .flatMap((token) => token?.covers ?? [])
        .flatMap((word) => mergedOf.get(word) ?? []),
    );
    const words = rows
      .slice(index + 1)
      .filter((each) => someVersionOf(each).kind !== 'empty-node')
      .slice(0, named.size);
    const fits = (word: MergedRow): boolean =>
      named.has(word) && !covered.has(word) && word.sentence === row.sentence;
    const isWhole = [row.ours, row.theirs].some(
      (token) => token?.covers.length === named.size && token.covers.every((word) => mergedOf.has(word)),
    );
    if (!isWhole || words.length < Math.max(named.size, 1) || !words.every(fits))
      return { refusal: `The two sides disagree on the words of the multiword token ${quoteForm(form)}.` };
    for (const word of words) covered.add(word);
    row.id = `${words[0].id}-${words[words.length - 1].id}`;
  }
  return undefined;
}
