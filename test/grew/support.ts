import { STANDARD_COLUMNS } from '../../server/src/conllu/columns';
import { readSentence } from '../../server/src/conllu/sentence';
import { GrewError } from '../../server/src/grew/errors';
import { graphOf } from '../../server/src/grew/graph';
import { compileRequest, findMatches, namedNodes } from '../../server/src/grew/request';

/** A block from lines with spaces for tabs. Cells that a line leaves out at its end are `_`. */
export function conllu(text: string) {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .map((line) =>
      line.startsWith('#') ? line : [...line.split(/ +/), ...'_________'].slice(0, 10).join('\t'),
    );
  return `${lines.join('\n')}\n\n`;
}

export const read = (block: string) => readSentence(block, STANDARD_COLUMNS);
export const graph = (block: string) => graphOf(read(block))!;

/** Each match as the IDs of its nodes, in the order in which the request names them. */
export function matches(text: string, block: string) {
  const request = compileRequest(text);
  return findMatches(request, graph(block)).map((match) =>
    Array.from(namedNodes(request, match).values(), ({ id }) => id).join(' '),
  );
}

/** The text that the error points at, and its message. */
export function mistakeIn(text: string, compile: (text: string) => unknown) {
  try {
    compile(text);
  } catch (error) {
    if (!(error instanceof GrewError)) throw error;
    const { line, column, length } = error.place;
    return `${text.split('\n')[line - 1].slice(column - 1, column - 1 + length)} ← ${error.message}`;
  }
  return 'no mistake';
}

export const HORSES = conllu(`
  # sent_id = s1
  # text = Her old horses can't jump and swim.
  1   Her    her   PRON  _  Number[psor]=Sing|Poss=Yes  3 nmod:poss 3:nmod:poss
  2   old    old   ADJ   _  Degree=Pos                  3 amod      3:amod      Duration=250
  3   horses horse NOUN  _  Number=Plur                 6 nsubj     6:nsubj|8:nsubj Case=Nom|Gloss=cheval
  4-5 can't
  4   ca     can   AUX   _  Tense=Pres                  6 aux       6:aux       Duration=90
  5   n't    not   PART  _  _                           6 advmod    6:advmod
  6   jump   jump  VERB  _  VerbForm=Inf                0 root      0:root
  7   and    and   CCONJ _  _                           8 cc        8:cc
  7.1 can    can   AUX   _  _                           _ _         8:aux
  8   swim   swim  VERB  _  ExtPos=NOUN|VerbForm=Inf    6 conj      6:conj:and  SpaceAfter=No
  9   .      .     PUNCT _  _                           6 punct     6:punct`);
