/** What speaks for a word's tag, for each of its features, and for its being the root. */
import { parseAttributes } from '../../conllu/cell-lists';
import { baseRelation } from '../../conllu/row';
import { Features } from '../../learning/features';
import { hashText, mix } from '../../learning/hash';
import { dependentsOf, type Heads, type Tree, type Word, type WordId } from '../../tree/tree';
import { externalTagOf, formOf, isPunctuation, lemmaOf } from '../words';

/** The numbers are hashes. */
interface HashedWord {
  readonly cells: Word;
  readonly form: number;
  readonly lemma: number;
  readonly upos: number;
  readonly xpos: number;
  readonly feats: number;
  readonly relation: number;
  readonly baseRelation: number;
  /** The form's last one to four letters, and its first two and three. */
  readonly affixes: readonly number[];
  /** Capitals, digits and hyphens. */
  readonly shape: number;
  /** How the lemma's end differs from the form's. */
  readonly inflection: number;
  /** `Name=Value`, by the feature's name. */
  readonly features: ReadonlyMap<string, number>;
}

export interface HashedSentence {
  readonly heads: Heads;
  /** By word ID, with a blank word for the root and one after the end. */
  readonly words: readonly HashedWord[];
  /** Without punctuation. */
  readonly dependents: readonly (readonly WordId[])[];
}

/** Of a word's dependents and of its features, this many are looked at, so that the buffer stays bounded. */
const MOST_LISTED = 16;
const CAPACITY = 64 + 8 * MOST_LISTED;
const BLANK = hashWord({ form: '', lemma: '', upos: '', xpos: '', feats: '', deprel: '' }, 0);

/** The words that `earlier` has in the same place are not hashed again. */
export function hashSentence({ words, heads }: Tree, earlier?: HashedSentence): HashedSentence {
  const hashed = words.map((word, index) =>
    earlier?.words[index + 1].cells === word ? earlier.words[index + 1] : hashWord(word, index),
  );
  const dependents = dependentsOf(heads).map((all) =>
    all.filter((word) => !isPunctuation(words[word - 1])).slice(0, MOST_LISTED),
  );
  return { heads, words: [BLANK, ...hashed, BLANK], dependents };
}

function hashWord(cells: Word, index: number): HashedWord {
  const [form, lemma] = [formOf(cells), lemmaOf(cells)];
  let stem = 0;
  while (stem < form.length && form[stem] === lemma[stem]) stem++;
  const shape = cells.form
    .replace(/\p{Lu}+/gu, 'A')
    .replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, 'a')
    .replace(/\p{N}+/gu, '0');
  const affixes = [
    form.slice(-1),
    form.slice(-2),
    form.slice(-3),
    form.slice(-4),
    form.slice(0, 2),
    form.slice(0, 3),
  ];
  // The relation of a fixed expression goes with its ExtPos, and says nothing of its first word.
  const deprel = externalTagOf(cells) === undefined ? cells.deprel : 'fixed';
  return {
    cells,
    form: hashText(form),
    lemma: hashText(lemma),
    upos: hashText(cells.upos),
    xpos: hashText(cells.xpos),
    feats: hashText(cells.feats),
    relation: hashText(deprel),
    baseRelation: hashText(baseRelation(deprel)),
    affixes: affixes.map(hashText),
    shape: mix(hashText(shape.slice(0, 4)), Number(index === 0)),
    inflection: mix(hashText(form.slice(stem)), hashText(lemma.slice(stem))),
    features: new Map(
      parseAttributes(cells.feats)
        .slice(0, MOST_LISTED)
        .map(({ name, value }) => [name, hashText(`${name}=${value}`)]),
    ),
  };
}

/** What a method returns holds until the next call. */
export class WordFeatures {
  readonly #features = new Features(CAPACITY);
  #salt = 0;

  /** The tag by the words alone, so that a wrong relation cannot vouch for a wrong tag. */
  ofTagInText(sentence: HashedSentence, id: WordId): Features {
    this.#start('text');
    this.#addSpelling(sentence, id);
    this.#addNeighbours(sentence, id);
    return this.#features;
  }

  /** The tag by the words and the tree, but not by the cells that are written with the tag and share its mistakes. */
  ofTagInTree(sentence: HashedSentence, id: WordId): Features {
    this.#start('tree');
    this.#addSpelling(sentence, id);
    this.#addNeighbours(sentence, id);
    this.#addArc(sentence, id);
    this.#addDependents(sentence, id);
    return this.#features;
  }

  /** The tag by the word's other cells. */
  ofTagInRow({ words }: HashedSentence, id: WordId): Features {
    const { form, lemma, xpos, feats, features, inflection, relation } = words[id];
    this.#start('row');
    [
      lemma,
      xpos,
      feats,
      inflection,
      mix(xpos, feats),
      mix(form, xpos),
      mix(form, feats),
      relation,
      mix(xpos, relation),
    ].forEach((each, place) => this.#add(place, each));
    for (const feature of features.values()) this.#add(20, feature);
    return this.#features;
  }

  ofRoot(sentence: HashedSentence, id: WordId): Features {
    const { upos, xpos, lemma, features } = sentence.words[id];
    this.#start('root');
    [upos, xpos, lemma].forEach((each, place) => this.#add(place, each));
    for (const feature of features.values()) this.#add(3, feature, upos);
    this.#add(4, upos, Math.min(sentence.dependents[id].length, 4));
    this.#add(5, upos, Math.min(sentence.heads.length, 6));
    for (const own of sentence.dependents[id]) this.#add(6, upos, sentence.words[own].relation);
    this.#addDependents(sentence, id);
    return this.#features;
  }

  ofFeature(sentence: HashedSentence, id: WordId, name: string): Features {
    const { words, heads, dependents } = sentence;
    const word = words[id];
    const valueAt = (other: WordId): number => words[other].features.get(name) ?? 0;
    this.#start(name, word.upos);
    this.#addSpelling(sentence, id);
    this.#add(1, word.lemma);
    this.#add(2, word.xpos);
    this.#add(3, word.inflection);
    this.#add(4, word.form, word.xpos);
    this.#add(5, word.relation);
    this.#add(6, word.relation, word.form);
    this.#add(7, word.relation, valueAt(heads[id]));
    this.#add(8, word.relation, words[heads[id]].lemma);
    this.#add(9, mix(word.relation, word.affixes[1]), valueAt(heads[id]));
    this.#add(10, words[id - 1].upos, valueAt(id - 1));
    this.#add(11, words[id + 1].upos, valueAt(id + 1));
    this.#add(12, words[id - 1].form);
    let others = 0;
    for (const [other, feature] of word.features) {
      if (other === name) continue;
      this.#add(13, feature);
      others = mix(others, feature);
    }
    this.#add(14, others);
    for (const own of dependents[id]) {
      this.#add(15, words[own].relation, valueAt(own));
      if (dependents[own].length === 0) this.#add(16, words[own].relation, words[own].lemma);
    }
    for (const sibling of dependents[heads[id]]) {
      if (sibling !== id && words[sibling].features.has(name))
        this.#add(17, mix(word.relation, words[sibling].relation), valueAt(sibling));
    }
    return this.#features;
  }

  #start(question: string, tag = 0): void {
    this.#features.clear();
    this.#salt = mix(hashText(question), tag);
    this.#features.add(this.#salt);
  }

  #add(template: number, a: number, b = 0): void {
    this.#features.add(mix(mix(this.#salt + template, a), b));
  }

  #addSpelling({ words }: HashedSentence, id: WordId): void {
    const { form, affixes, shape } = words[id];
    this.#add(30, form);
    this.#add(31, shape);
    this.#add(32, form, shape);
    for (let place = 0; place < affixes.length; place++) this.#add(33 + place, affixes[place]);
  }

  #addNeighbours({ words }: HashedSentence, id: WordId): void {
    const [before, word, after] = [words[id - 1], words[id], words[id + 1]];
    this.#add(40, before.upos);
    this.#add(41, after.upos);
    this.#add(42, before.upos, after.upos);
    this.#add(43, before.form);
    this.#add(44, after.form);
    this.#add(45, word.form, before.upos);
    this.#add(46, word.form, after.upos);
    this.#add(47, word.shape, before.shape);
    this.#add(48, word.shape, after.shape);
  }

  #addArc({ words, heads }: HashedSentence, id: WordId): void {
    const [word, head] = [words[id], words[heads[id]]];
    this.#add(50, word.relation);
    this.#add(51, word.baseRelation, Number(id < heads[id]));
    this.#add(52, word.relation, head.upos);
    this.#add(53, word.relation, word.form);
    this.#add(54, word.relation, word.shape);
    this.#add(55, word.relation, word.affixes[1]);
    this.#add(56, word.relation, head.relation);
    this.#add(57, word.form, head.xpos);
    this.#add(58, word.form, head.feats);
  }

  #addDependents({ words, dependents }: HashedSentence, id: WordId): void {
    if (dependents[id].length === 0) this.#add(60, words[id].shape);
    for (const own of dependents[id]) {
      this.#add(61, words[own].relation, Number(own < id));
      this.#add(62, words[own].relation, dependents[own].length === 0 ? words[own].lemma : words[own].upos);
    }
  }
}
