/** Small treebanks as data, and the edits that annotators make to them, for the tests of diff and merge. */
import fc from 'fast-check';
import { seededRandom } from '../../server/src/learning/random';

export interface TestWord {
  /** Stays through every edit. */
  key: number;
  form: string;
  lemma: string;
  upos: string;
  feats: string;
  /** The head's key, or 0. */
  head: number;
  deprel: string;
}

export interface TestSentence {
  id?: string;
  note?: string;
  words: TestWord[];
}

type Random = () => number;
const pick = <Item>(items: readonly Item[], random: Random) => items[Math.floor(random() * items.length)];
const letters = (random: Random, alphabet: string, count: number) =>
  Array.from({ length: count }, () => pick([...alphabet], random)).join('');

export function write(sentences: readonly TestSentence[]) {
  return sentences
    .map(({ id, note, words }) => {
      const rows = words.map(({ form, lemma, upos, feats, head, deprel }, index) => {
        const headId = words.findIndex(({ key }) => key === head) + 1;
        return [index + 1, form, lemma, upos, '_', feats, headId, deprel, `${headId}:${deprel}`, '_'].join(
          '\t',
        );
      });
      const comments = [id && `# sent_id = ${id}`, note && `# note = ${note}`].filter(Boolean);
      return [...comments, `# text = ${words.map(({ form }) => form).join(' ')}`, ...rows, '', ''].join('\n');
    })
    .join('');
}

/** With `repeats`, forms come from so few letters that words and whole sentences recur. */
export function editor(seed: number, { hasIds = true, repeats = false } = {}) {
  const random = seededRandom(seed);
  const form = () =>
    repeats ? letters(random, 'ab', 1 + Math.floor(random() * 2)) : letters(random, 'abcdefghijklmnop', 6);
  const word = (head: number): TestWord => {
    const deprel = head === 0 ? 'root' : 'dep';
    return { key: 1 + random(), form: form(), lemma: 'l', upos: 'X', feats: '_', head, deprel };
  };
  const name = () => (hasIds ? letters(random, 'stuvwxyz', 8) : undefined);
  const sentence = (): TestSentence => {
    const words = [word(0)];
    for (let more = 2 + Math.floor(random() * 5); more > 0; more--)
      words.splice(Math.floor(random() * (words.length + 1)), 0, word(pick(words, random).key));
    return { id: name(), words };
  };
  const isBelow = (words: TestWord[], key: number, top: number): boolean =>
    key === top || (key !== 0 && isBelow(words, words.find((each) => each.key === key)!.head, top));

  type Edit = (file: TestSentence[], at: number, words: TestWord[], chosen: TestWord) => unknown;
  const edits = {
    lemma: (_f, _a, _w, chosen) => (chosen.lemma = form()),
    tag: (_f, _a, _w, chosen) => (chosen.upos = pick(['NOUN', 'VERB', 'ADJ'], random)),
    feature: (_f, _a, _w, chosen) =>
      (chosen.feats = pick(['Case=Nom', 'Case=Acc|Number=Sing', 'Number=Plur'], random)),
    relation: (_f, _a, _w, chosen) =>
      chosen.head !== 0 && (chosen.deprel = pick(['obj', 'amod', 'obl'], random)),
    head: (_f, _a, words, chosen) => {
      const { key } = pick(words, random);
      if (chosen.head !== 0 && !isBelow(words, key, chosen.key)) chosen.head = key;
    },
    root: (_f, _a, words, chosen) => {
      Object.assign(
        words.find(({ head }) => head === 0)!,
        { head: chosen.key, deprel: 'dep' },
      );
      Object.assign(chosen, { head: 0, deprel: 'root' });
    },
    respell: (_f, _a, _w, chosen) => (chosen.form += 'z'),
    insertWord: (_f, _a, words, chosen) =>
      words.splice(Math.floor(random() * (words.length + 1)), 0, word(chosen.key)),
    deleteWord: (_f, _a, words, chosen) => {
      if (chosen.head === 0) return;
      for (const each of words) if (each.head === chosen.key) each.head = chosen.head;
      words.splice(words.indexOf(chosen), 1);
    },
    splitWord: (_f, _a, words, chosen) => {
      if (chosen.form.length < 2) return;
      words.splice(words.indexOf(chosen) + 1, 0, { ...word(chosen.key), form: chosen.form.slice(-1) });
      chosen.form = chosen.form.slice(0, -1);
    },
    comment: (file, at) => (file[at].note = form()),
    rename: (file, at) => (file[at].id = name()),
    addSentence: (file) => file.splice(Math.floor(random() * (file.length + 1)), 0, sentence()),
    removeSentence: (file, at) => file.length > 1 && file.splice(at, 1),
    moveSentence: (file, at) => file.splice(Math.floor(random() * file.length), 0, ...file.splice(at, 1)),
    joinSentences: (file, at, words) => {
      const next = file.splice(at + 1, 1).at(0)?.words ?? [];
      const root = words.find(({ head }) => head === 0)!;
      words.push(
        ...next.map((each) => (each.head === 0 ? { ...each, head: root.key, deprel: 'parataxis' } : each)),
      );
    },
    splitSentence: (file, at, words, chosen) => {
      if (chosen === words[0]) return;
      file.splice(at + 1, 0, { id: name(), words: words.splice(words.indexOf(chosen)) });
      for (const part of [words, file[at + 1].words]) {
        const [top, ...others] = part.filter(({ head }) => !part.some(({ key }) => key === head));
        Object.assign(top, { head: 0, deprel: 'root' });
        for (const other of others) Object.assign(other, { head: top.key, deprel: 'dep' });
      }
    },
  } satisfies Record<string, Edit>;
  type Kind = keyof typeof edits;

  return {
    treebank: (size: number) => Array.from({ length: size }, sentence),
    edit(original: readonly TestSentence[], count: number, kinds = Object.keys(edits) as Kind[]) {
      const file = structuredClone(original) as TestSentence[];
      for (; count > 0; count--) {
        const at = Math.floor(random() * file.length);
        (edits[pick(kinds, random)] as Edit)(file, at, file[at].words, pick(file[at].words, random));
      }
      return file;
    },
  };
}

/** A base and two versions that were edited apart from one another. */
export const anyVersions = fc
  .record({
    seed: fc.integer(),
    hasIds: fc.boolean(),
    repeats: fc.boolean(),
    size: fc.integer({ min: 1, max: 5 }),
    edits: fc.integer({ min: 1, max: 5 }),
  })
  .map(({ seed, size, edits, ...options }) => {
    const { treebank, edit } = editor(seed, options);
    const base = treebank(size);
    return { base: write(base), ours: write(edit(base, edits)), theirs: write(edit(base, edits)) };
  });

/** One block from lines such as `1 the DET 2 det`, which may go on with FEATS, DEPS and MISC. */
export function rows(sentId: string, ...lines: string[]) {
  const written = lines.map((line) => {
    if (line.startsWith('#')) return line;
    const [id, form, upos = '_', head = '_', deprel = '_', feats = '_', deps = '_', misc = '_'] =
      line.split(' ');
    return [id, form, '_', upos, '_', feats, head, deprel, deps, misc].join('\t');
  });
  return [`# sent_id = ${sentId}`, ...written, '', ''].join('\n');
}
