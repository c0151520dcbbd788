import { checkFile } from '../../server/src/checks/check-file';
import { checkSentence } from '../../server/src/checks/check-sentence';
import { defaultContext, type CheckContext } from '../../server/src/checks/context';
import { factsOf } from '../../server/src/checks/facts';
import { fixFile, treebankUsageOf } from '../../server/src/checks/fix';
import { treebankFactsFor } from '../../server/src/checks/treebank-facts';
import { splitLines } from '../../server/src/conllu/blocks';
import { readFile, sentencesOf } from '../../server/src/conllu/file';
import { applyEdits } from '../../server/src/edits/text-edit';
import { decodeTreebank } from '../../server/src/workspace/files/treebank-file';

export type Settings = Partial<CheckContext> & { scheme?: CheckContext['dialect']['scheme'] };

/** Lines as in a file, with spaces for tabs in the rows. */
export const conllu = (text: string) =>
  `${text
    .trim()
    .split('\n')
    .map((line) => line.trim())
    .map((line) => (line.startsWith('#') ? line : line.replace(/ +/g, '\t')))
    .join('\n')}\n\n`;

export const OWLS = conllu(`
  # sent_id = s1
  # text = The owls don't hunt mice.
  1   The   the   DET   _ Definite=Def|PronType=Art 2 det    _ _
  2   owls  owl   NOUN  _ Number=Plur               5 nsubj  _ _
  3-4 don't _     _     _ _                         _ _      _ _
  3   do    do    AUX   _ _                         5 aux    _ _
  4   n't   not   PART  _ Polarity=Neg              5 advmod _ _
  5   hunt  hunt  VERB  _ VerbForm=Inf              0 root   _ _
  6   mice  mouse NOUN  _ _                         5 obj    _ SpaceAfter=No
  7   .     .     PUNCT _ _                         5 punct  _ _`);

export const GAPPED = conllu(`
  # sent_id = s2
  # text = Ann won gold Bo silver
  1   Ann    Ann    PROPN _ _ 2 nsubj  2:nsubj   _
  2   won    win    VERB  _ _ 0 root   0:root    _
  3   gold   gold   NOUN  _ _ 2 obj    2:obj     _
  4   Bo     Bo     PROPN _ _ 2 conj   4.1:nsubj _
  4.1 won    win    VERB  _ _ _ _      2:conj    _
  5   silver silver NOUN  _ _ 4 orphan 4.1:obj   _`);

/** Replaces each first text of a pair by the second, and refuses to pass over one that is not there. */
export function changed(text: string, ...pairs: string[]) {
  for (let index = 0; index < pairs.length; index += 2) {
    if (!text.includes(pairs[index])) throw new Error(`No ${JSON.stringify(pairs[index])} in the text.`);
    text = text.replace(pairs[index], () => pairs[index + 1]);
  }
  return text;
}

function open(input: string | Uint8Array, { scheme, ...settings }: Settings) {
  const { text, storage } = decodeTreebank(Buffer.from(input), 'a.conllu');
  const file = readFile(text, scheme);
  return { file, storage, context: { ...defaultContext(file.dialect), ...settings } };
}

/** Every problem of a file, with its line from 1, the text that it marks, and the file after each of its fixes. */
export function problemsOf(input: string | Uint8Array, settings: Settings = {}) {
  const { file, storage, context } = open(input, settings);
  const placed = [...sentencesOf(file)];
  const blocks = placed.map(({ sentence }) => factsOf(sentence));
  const facts = { name: 'a.conllu', blocks, storage };
  const across = checkFile(facts, treebankFactsFor(facts, []), context);
  return placed.flatMap(({ sentence, firstLine }, index) =>
    [...checkSentence(sentence, context), ...(across.get(index) ?? [])].map((problem) => ({
      ...problem,
      line: firstLine + problem.span.line + 1,
      marked: splitLines(sentence.text)[problem.span.line].slice(problem.span.start, problem.span.end),
      afterFix: (choice = 0) =>
        file.blocks.with(index, applyEdits(sentence.text, problem.fixes[choice].edits)).join(''),
    })),
  );
}

/** Non-projective arcs are no fault, and are left out. */
export const codesOf = (input: string | Uint8Array, settings?: Settings) =>
  problemsOf(input, settings)
    .filter(({ severity }) => severity !== 'info')
    .map(({ code }) => code);

export function fixAll(text: string, settings: Settings = {}, only?: string) {
  const { file, context } = open(text, settings);
  return fixFile(
    { name: 'a.conllu', blocks: file.blocks, treebank: () => treebankUsageOf([]) },
    context,
    only,
  ).join('');
}

/** What a reader of the file gets to know. */
export const cellsOf = (text: string) =>
  [...sentencesOf(readFile(text))]
    .filter(({ sentence }) => sentence.words.length > 0)
    .map(({ sentence }) => [
      ...sentence.comments.map((comment) => comment.text),
      ...sentence.rows.map(({ cells }) => cells),
    ]);

const feature = (byupos: Record<string, string[]>, unused: string[] = [], permitted = 1) => ({
  permitted,
  uvalues: [...new Set(Object.values(byupos).flat())],
  lvalues: [],
  unused_uvalues: unused,
  byupos: Object.fromEntries(
    Object.entries(byupos).map(([upos, values]) => [
      upos,
      Object.fromEntries(values.map((value) => [value, 1])),
    ]),
  ),
});
const permitted = (names: string) =>
  Object.fromEntries(names.split(' ').map((name) => [name, { permitted: 1 }]));
const serving = (role: string) => ({ functions: [{ function: role }] });

/** Two invented languages, in the form of the UD tools' data folder. */
export const LANGUAGE_DATA = Object.fromEntries(
  Object.entries({
    'data/feats.json': {
      features: {
        qa: {
          Case: feature({}, ['Nom'], 0),
          Definite: feature({ DET: ['Def'] }),
          Number: feature({ NOUN: ['Plur', 'Sing'] }, ['Dual']),
          Polarity: feature({ PART: ['Neg'] }),
          PronType: feature({ DET: ['Art'] }),
          Typo: feature({ AUX: ['Yes'] }),
          VerbForm: feature({ VERB: ['Inf'] }),
        },
        qb: { Case: feature({ NOUN: ['Nom'] }) },
      },
    },
    'data/deprels.json': {
      deprels: {
        qa: permitted('advmod aux conj cop det nsubj nsubj:pass obj obl orphan punct root'),
        qb: permitted('nmod root:x'),
      },
    },
    'data/edeprels.json': { edeprels: { qa: { at: { extends: ['obl'] } } } },
    'data/tospace.json': { expressions: { qa: { '[0-9 ]+': {}, 'n \\w[\\w-]*': {} } } },
    'data/data.json': { auxiliaries: { qa: { do: serving('neg'), be: serving('cop.AUX') } } },
  }).map(([name, content]) => [name, JSON.stringify(content)]),
);
