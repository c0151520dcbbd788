import fc from 'fast-check';
import { splitLines } from '../../server/src/conllu/blocks';

const PIECES = [
  '',
  '',
  '\n',
  '\n\n',
  '\t',
  ' ',
  '0',
  '1',
  '2',
  '_',
  'x',
  '#',
  '-',
  '.',
  'é',
  '\u{10330}',
  '# sent_id = toy-1-1\n',
  '1\ta\ta\tNOUN\t_\t_\t0\troot\t_\t_\n',
];

/** A keystroke, a paste or a deletion, anywhere in any text. */
export const anyTyping = fc.record({
  line: fc.nat(),
  character: fc.nat(),
  lines: fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 1, 2, 9),
  characters: fc.nat(3),
  newText: fc.constantFrom(...PIECES),
});

export function placeTyping(text: string, typing: ReturnType<typeof anyTyping.generate>['value']) {
  const lines = splitLines(text);
  // No editor cuts a character in two.
  const position = (line: number, character: number) => ({
    line,
    character: /^[\uDC00-\uDFFF]/.test(lines[line].slice(character))
      ? character + 1
      : Math.min(character, lines[line].length),
  });
  const line = typing.line % lines.length;
  const start = position(line, typing.character % (lines[line].length + 1));
  const end = position(Math.min(line + typing.lines, lines.length - 1), start.character + typing.characters);
  return { range: { start, end }, newText: typing.newText };
}
