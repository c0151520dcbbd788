/** Whether some sentence of the treebank has this sent_id. */
export type IsTaken = (sentId: string) => boolean;

/** `news-12` is followed by `news-12b`, so that no other sentence needs a new ID. */
export function idForSecondPart(sentId: string, isTaken: IsTaken): string {
  const stem = sentId.replace(/(?<=\d)[b-y]$/, '');
  const letter = 'bcdefghijklmnopqrstuvwxyz'
    .split('')
    .find((next) => stem + next > sentId && !isTaken(stem + next));
  return letter ? stem + letter : freeIdsAfter(`${sentId}-1`, isTaken).next().value;
}

/** Counts on from the last number in an ID, with its leading zeros: `news-009`, `news-010`. */
export function* freeIdsAfter(sentId: string, isTaken: IsTaken): Generator<string, never> {
  const [, stem, digits] = /^(.*?)(\d{1,15})[a-z]?$/.exec(sentId) ?? ['', `${sentId}-`, '0'];
  for (let number = Number(digits) + 1; ; number++) {
    const id = stem + String(number).padStart(digits.length, '0');
    if (!isTaken(id)) yield id;
  }
}
