/**
 * Writes sentences that are nearly valid and rich in what validators disagree on: multiword tokens, empty nodes,
 * `goeswith`, `Lang`, `ExtPos` and odd white space. Each gets a file of its own, for `bench:agreement`.
 *
 *   npx tsx scripts/bench/odd-sentences.ts FOLDER COUNT [SEED]
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SEED, seededRandom } from '../../server/src/learning/random';

const [folder, count, seed = DEFAULT_SEED] = process.argv.slice(2);
const random = seededRandom(Number(seed));
const chance = (share: number): boolean => random() < share;
const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
const pickFrom = (words: string): string => pick(words.split(' '));

const ODD_CHARACTERS = Array.from(' \u00A0\uFEFF\u0085\u2028\u200B\u3000\u001F\u000B\u0301\u180E');
const TAGS = 'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X';
const ARCS =
  `nsubj/NOUN nsubj:outer/PRON csubj/VERB obj/NOUN obl/NOUN nmod/NOUN nmod:poss/PRON obl:arg/NOUN advmod/ADV det/DET
  case/ADP mark/SCONJ cc/CCONJ aux/AUX cop/AUX expl/PRON expl:pv/PRON nummod/NUM conj/VERB conj/NOUN dep/X dep/NOUN fixed/ADP flat/PROPN
  flat:foreign/X goeswith/X goeswith/X orphan/NOUN clf/NOUN punct/PUNCT punct/PUNCT parataxis/VERB acl/VERB`.split(
    /\s+/,
  );
const FEATURES =
  `Typo=Yes Typo=Yes Typo=No Typo=No,Yes Foreign=Yes Number=Sing Case=Loc Case=Acc,Nom Poss=Yes Polarity=Neg
  Polarity=Neg,Pos PronType=Prs VerbForm=Fin ExtPos=ADP ExtPos=ADV ExtPos=ADP,SCONJ ExtPos=DET,PRON ExtPos=NOUN,NUM ExtPos=PUNCT
  ExtPos=PUNCT,SYM ExtPos=PROPN ExtPos=Foo ExtPos=ADVP Number[psor]=Sing Abbr=Yes`.split(/\s+/);
const ATTRIBUTES =
  `Lang=cs Lang=cs Lang=cs Lang=de Lang=en Lang=xx Lang=ud Lang= Lang Subject=Outer Subject=Inner SpaceAfter=Yes
  SpaceAfter SpaceAfter=No CorrectSpaceAfter=No NoSpaceAfter=Yes Note=NoSpaceAfter=Yes Gloss=a SpacesAfter=\\s _ =`.split(
    /\s+/,
  );
const ENHANCED =
  'conj:and nmod:of obl:with nmod:v:loc obl:arg:dat nsubj:xsubj ref orphan root goeswith dep aux cop';

type Cells = Record<
  'id' | 'form' | 'lemma' | 'upos' | 'xpos' | 'feats' | 'head' | 'deprel' | 'deps' | 'misc',
  string
>;

function rowWith(cells: Partial<Cells>): Cells {
  const blank = {
    id: '_',
    form: '_',
    lemma: '_',
    upos: '_',
    xpos: '_',
    feats: '_',
    head: '_',
    deprel: '_',
    deps: '_',
    misc: '_',
  };
  return { ...blank, ...cells };
}

function someOf(items: readonly string[], share: number): string {
  const picked = new Set<string>();
  while (picked.size < 2 && chance(share)) picked.add(pick(items));
  return [...picked].sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1)).join('|') || '_';
}

function makeWords(): Cells[] {
  const length = 1 + Math.floor(random() * 6);
  const root = chance(0.6) ? 1 : 1 + Math.floor(random() * length);
  const [featureShare, isCzech] = [pick([0, 0.1, 0.3]), chance(0.15)];
  const attached = [root];
  return Array.from({ length }, (_, index) => {
    const id = index + 1;
    const [deprel, upos] = pick(id === root ? ['root/VERB', 'root/NOUN'] : ARCS).split('/');
    const isPart = deprel === 'goeswith';
    const head = id === root ? 0 : isPart && id > 1 && chance(0.8) ? id - 1 : pick([root, ...attached]);
    attached.push(id);
    return rowWith({
      id: String(id),
      form: chance(0.03) ? pick(['10 000', '10\u00A0000', 'a b', '_']) : pickFrom('ab cd ef é'),
      lemma: isPart && chance(0.9) ? '_' : pickFrom(upos === 'AUX' ? 'be be have být _ go' : 'ab cd _'),
      upos: chance(0.07) ? pickFrom(TAGS) : upos,
      feats: someOf(FEATURES, featureShare),
      head: String(head),
      deprel,
      misc: isCzech && chance(0.8) ? 'Lang=cs' : someOf(ATTRIBUTES, 0.08),
    });
  });
}

/** Gives the words their DEPS, and returns the empty nodes. */
function enhance(words: readonly Cells[]): Cells[] {
  const relation = (): string => pickFrom(ENHANCED);
  const nodes = (chance(0.6) ? [`${Math.floor(random() * (words.length + 1))}.1`] : []).map((id) =>
    rowWith({
      id,
      form: pick(['_', 'ab', 'ab', 'a b']),
      lemma: pickFrom('_ be go být'),
      upos: pickFrom('_ VERB AUX NOUN'),
      feats: someOf(FEATURES, 0.15),
      deps: chance(0.95) ? `${pick(words).id}:${relation()}` : '_',
      misc: someOf(ATTRIBUTES, 0.15),
    }),
  );
  for (const word of words) {
    const arcs = [`${word.head}:${chance(0.1) ? word.deprel.split(':')[0] : word.deprel}`];
    if (chance(0.25)) arcs.push(`${pick([...words, ...nodes]).id}:${relation()}`);
    word.deps = chance(0.02)
      ? '_'
      : arcs
          .slice(arcs.length > 1 && chance(0.2) ? 1 : 0)
          .sort()
          .join('|');
  }
  return nodes;
}

function makeSentence(): string {
  const words = makeWords();
  const nodes = chance(0.35) ? enhance(words) : [];
  const rows = nodes.filter(({ id }) => id === '0.1');
  const tokens: Cells[] = [];
  let covered = 0;
  words.forEach((word, index) => {
    if (index >= covered && chance(0.15)) {
      covered = Math.min(index + pick([1, 2, 2, 2, 3]), words.length);
      const feats = chance(0.3) ? 'Typo=Yes' : '_';
      tokens.push(
        rowWith({ id: `${word.id}-${covered}`, form: 'gh', feats, misc: someOf(ATTRIBUTES, 0.08) }),
      );
      rows.push(tokens[tokens.length - 1]);
    } else if (index >= covered) tokens.push(word);
    rows.push(word, ...nodes.filter(({ id }) => id === `${word.id}.1`));
  });
  for (const token of tokens) if (token.misc === '_' && chance(0.1)) token.misc = 'SpaceAfter=No';
  if (chance(0.2)) {
    const [row, column] = [pick(rows), pick(['form', 'form', 'lemma', 'xpos', 'misc'] as const)];
    row[column] = withOddCharacter(row[column]);
  }
  const space = (misc: string): string =>
    misc.split('|').includes('SpaceAfter=No') ? '' : chance(0.03) ? pick(ODD_CHARACTERS) : ' ';
  const text = tokens
    .map(({ form }, index) => (index > 0 ? space(tokens[index - 1].misc) : '') + form)
    .join('');
  const comments = [
    ...(chance(0.1) ? ['# newdoc', '# newdoc d'] : []).slice(pick([0, 1])),
    '# sent_id = s1',
    `# text = ${text}`,
  ];
  const lines = comments.map((comment) => (chance(0.04) ? withOddCharacter(comment) : comment));
  return `${[...lines, ...rows.map((row) => Object.values(row).join('\t'))].join('\n')}\n\n`;
}

function withOddCharacter(text: string): string {
  const at = pick([text.startsWith('#') ? 1 : 0, text.length, 1 + Math.floor(random() * text.length)]);
  return text.slice(0, at) + pick(ODD_CHARACTERS).repeat(pick([1, 1, 2])) + text.slice(at);
}

mkdirSync(folder, { recursive: true });
for (let number = 1; number <= Number(count); number++)
  writeFileSync(join(folder, `en_${number}.conllu`), makeSentence());
