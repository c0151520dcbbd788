import { wordIds, type Tree, type WordId } from '../tree/tree';
import { areBlank, standInFor } from '../wording/forms';

/**
 * An order as a line of text, by default the attested one. A word that stands in the place of another of the same
 * form carries its ID, or the line would hide that it moved: `a ,[4] b ,[2] c`.
 */
export function spellOrder({ words, heads }: Tree, order: readonly WordId[] = wordIds(heads)): string {
  if (areBlank(words.map(({ form }) => form)))
    return order.map((id) => standInFor(words[id - 1].upos, id)).join(' ');
  const spell = (id: WordId, index: number): string => {
    const { form } = words[id - 1];
    return id !== index + 1 && form === words[index].form ? `${form}[${id}]` : form;
  };
  return order.map(spell).join(' ');
}
