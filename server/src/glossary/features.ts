export interface FeatureEntry {
  readonly meaning: string;
  /** Each value with its meaning, the commonest first. */
  readonly values: ReadonlyMap<string, string>;
}

/** `values` is written `Sing singular, Plur plural`. */
function feature(meaning: string, values: string): FeatureEntry {
  const entries = Array.from(
    values.matchAll(/(\w+) ([^,]+)/g),
    ([, value, gloss]) => [value, gloss] as const,
  );
  return { meaning, values: new Map(entries) };
}

/** The features that UD defines for all languages. */
export const FEATURES: ReadonlyMap<string, FeatureEntry> = new Map(
  Object.entries({
    Abbr: feature('Whether the word is an abbreviation.', 'Yes abbreviated'),
    Animacy: feature(
      'Whether a noun is treated as living, or as human.',
      'Anim animate, Hum human, Inan inanimate, Nhum not human',
    ),
    Aspect: feature(
      'How an event unfolds in time.',
      'Hab habitual, Imp imperfective, Iter iterative, Perf perfective, Prog progressive, Prosp ' +
        'prospective',
    ),
    Case: feature(
      'The form that shows a noun phrase’s role.',
      'Nom nominative, Acc accusative, Gen genitive, Dat dative, Abs absolutive, Erg ergative, Voc ' +
        'vocative, Loc locative, Ins instrumental, Abl ablative (from), Abe abessive (without), Add ' +
        'additive (short illative), Ade adessive (at or on), All allative (onto), Ben benefactive (for), ' +
        'Cau causative (because of), Cmp comparative (than), Cns considerative (in exchange for), Com ' +
        'comitative (together with), Del delative (off), Dis distributive (per), Ela elative (out of), ' +
        'Equ equative (like), Ess essive (as), Ill illative (into), Ine inessive (inside), Lat lative ' +
        '(towards), Par partitive, Per perlative (through), Sbe subelative (from under), Sbl sublative ' +
        '(to under), Spl superlative (to the top of), Sub subessive (under), Sup superessive (on top of),' +
        ' Tem temporal (at the time of), Ter terminative (as far as), Tra translative (becoming)',
    ),
    Clusivity: feature('Whether “we” includes the hearer.', 'Ex exclusive, In inclusive'),
    Definite: feature(
      'Whether the referent is taken to be known.',
      'Def definite, Ind indefinite, Com complex, Cons construct state, Spec specific indefinite',
    ),
    Degree: feature(
      'The grade of a quality.',
      'Pos positive, Cmp comparative, Sup superlative, Abs absolute superlative, Aug augmentative, Dim ' +
        'diminutive, Equ equative',
    ),
    Deixis: feature(
      'Where a demonstrative points.',
      'Prox near, Med at a middle distance, Remt far, Nvis out of sight, Abv above, Bel below, Even ' +
        'level with the speaker',
    ),
    DeixisRef: feature('From whom a demonstrative’s distance is measured.', '1 the speaker, 2 the hearer'),
    Evident: feature('How the speaker knows.', 'Fh at first hand, Nfh not at first hand'),
    ExtPos: feature(
      'The part of speech of the whole expression that this word heads.',
      'ADJ works as an adjective, ADP works as an adposition, ADV works as an adverb, AUX works as an ' +
        'auxiliary, CCONJ works as a coordinator, DET works as a determiner, INTJ works as an ' +
        'interjection, PRON works as a pronoun, PROPN works as a name, SCONJ works as a subordinator',
    ),
    Foreign: feature('Whether the word is in another language than the text.', 'Yes foreign'),
    Gender: feature(
      'The class of a noun that other words agree with.',
      'Masc masculine, Fem feminine, Neut neuter, Com common',
    ),
    Mood: feature(
      'How the speaker presents an event.',
      'Ind indicative, Imp imperative, Sub subjunctive, Cnd conditional, Adm admirative, Des ' +
        'desiderative, Int interrogative, Irr irrealis, Jus jussive, Nec necessitative, Opt optative, Pot' +
        ' potential, Prp purposive, Qot quotative',
    ),
    NounClass: feature('The class of a noun in a language that has many, as Bantu languages do.', ''),
    Number: feature(
      'How many are meant.',
      'Sing singular, Plur plural, Dual dual, Tri trial, Pauc paucal (a few), Coll collective, Count ' +
        'count plural, Grpa greater paucal, Grpl greater plural, Inv inverse, Ptan plural in form only',
    ),
    NumForm: feature(
      'How a number is written.',
      'Word as a word, Digit in digits, Roman in Roman numerals, Combi in digits with an ending',
    ),
    NumType: feature(
      'The kind of number word.',
      'Card cardinal, Ord ordinal, Dist distributive, Frac fraction, Mult multiplicative, Range range, ' +
        'Sets number of sets',
    ),
    Person: feature(
      'Speaker, hearer or someone else.',
      '1 first person, 2 second person, 3 third person, 0 impersonal, 4 fourth person',
    ),
    Polarity: feature('Whether the word affirms or denies.', 'Neg negative, Pos affirmative'),
    Polite: feature(
      'The respect that a form shows.',
      'Form formal, Infm informal, Elev raises the referent, Humb humbles the speaker',
    ),
    Poss: feature('Whether the word is possessive.', 'Yes possessive'),
    PronType: feature(
      'The kind of pronoun, determiner or pronominal adverb.',
      'Prs personal, Art article, Dem demonstrative, Int interrogative, Rel relative, Ind indefinite, ' +
        'Neg negative, Tot total (all or every), Emp emphatic, Exc exclamative, Rcp reciprocal',
    ),
    Reflex: feature('Whether the word refers back to the subject.', 'Yes reflexive'),
    Tense: feature(
      'When an event takes place.',
      'Pres present, Past past, Fut future, Imp imperfect, Pqp pluperfect',
    ),
    Typo: feature('Whether the form is misspelled.', 'Yes misspelled'),
    VerbForm: feature(
      'Whether a verb is finite, or works like another class.',
      'Fin finite, Inf infinitive, Part participle, Conv converb, Ger gerund, Gdv gerundive, Sup ' +
        'supine, Vnoun verbal noun',
    ),
    Voice: feature(
      'How a verb’s participants map to its subject and object.',
      'Act active, Pass passive, Mid middle, Antip antipassive, Cau causative, Dir direct, Inv inverse,' +
        ' Rcp reciprocal, Bfoc beneficiary focus, Lfoc location focus',
    ),
  }),
);
