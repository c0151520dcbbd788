export interface Tag {
  readonly meaning: string;
  /** Its usual UD relations, the commonest first: where a new treebank's suggestions start. */
  readonly relations: readonly string[];
  /** The features that it has in many languages. */
  readonly features: readonly string[];
  /** In UD, such a word is seldom a head. */
  readonly isFunctionWord: boolean;
}

const content = (meaning: string, relations: string, features = ''): Tag => ({
  meaning,
  relations: relations.split(' '),
  features: features.split(' ').filter(Boolean),
  isFunctionWord: false,
});
const functional = (...entry: Parameters<typeof content>): Tag => ({
  ...content(...entry),
  isFunctionWord: true,
});

const VERBAL = 'VerbForm Mood Tense Person Number Aspect Voice';

/** The universal part-of-speech tags, roughly by frequency. */
export const TAGS: ReadonlyMap<string, Tag> = new Map(
  Object.entries({
    NOUN: content(
      'Common noun: names a kind of thing, being, place or idea.',
      'nsubj obj obl nmod conj compound',
      'Number Case Gender Definite Animacy',
    ),
    VERB: content(
      'Main verb: names an event or a state, and usually heads its clause.',
      'conj advcl ccomp xcomp acl parataxis',
      VERBAL,
    ),
    PUNCT: functional('Punctuation: a mark that divides or ends written text.', 'punct'),
    ADP: functional('Adposition: a preposition or a postposition.', 'case mark fixed'),
    DET: functional(
      'Determiner: an article, or another word that picks out what a noun refers to.',
      'det',
      'PronType Definite Number Gender Case',
    ),
    ADJ: content(
      'Adjective: gives a property of what a noun names.',
      'amod conj xcomp',
      'Degree Number Gender Case',
    ),
    PRON: functional(
      'Pronoun: stands in for a noun phrase.',
      'nsubj obj obl nmod iobj expl',
      'PronType Person Number Case Gender Poss Reflex',
    ),
    ADV: content(
      'Adverb: modifies a verb, an adjective or another adverb.',
      'advmod conj',
      'Degree PronType',
    ),
    AUX: functional(
      'Auxiliary: a copula, or a word that adds tense, mood, aspect or voice to a predicate.',
      'aux cop',
      VERBAL,
    ),
    PROPN: content(
      'Proper noun: the name of one person, place or thing, or part of that name.',
      'nsubj obj obl nmod flat appos conj',
      'Number Case Gender',
    ),
    CCONJ: functional('Coordinating conjunction: links words or clauses of equal rank.', 'cc'),
    SCONJ: functional('Subordinating conjunction: makes one clause part of another.', 'mark'),
    NUM: content('Numeral: a cardinal number, in words or digits.', 'nummod obl nmod conj', 'NumType'),
    PART: functional(
      'Particle: a function word that fits no other class.',
      'advmod mark case discourse',
      'Polarity',
    ),
    INTJ: content('Interjection: an exclamation, a greeting or an answer such as “yes”.', 'discourse'),
    SYM: content('Symbol: a sign that is read as a word, such as % or an emoji.', 'nmod obl discourse'),
    X: content(
      'Other: a word that can be given no class, such as a fragment.',
      'dep flat goeswith',
      'Foreign',
    ),
  }),
);
