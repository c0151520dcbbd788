const table = (meanings: Record<string, string>): ReadonlyMap<string, string> =>
  new Map(Object.entries(meanings));

/** The 37 universal relations. */
export const UD_RELATIONS = table({
  acl: 'Adnominal clause: a clause that modifies a noun.',
  advcl: 'Adverbial clause: a clause that gives the time, cause, condition or purpose of a predicate.',
  advmod: 'Adverbial modifier: an adverb that modifies a predicate or another modifier.',
  amod: 'Adjectival modifier: an adjective that modifies a noun.',
  appos: 'Apposition: a second noun phrase that names the same thing as the first.',
  aux: 'Auxiliary: adds tense, mood, aspect or voice to its predicate.',
  case: 'Case marker: an adposition or a clitic, attached to the noun that it marks.',
  cc: 'Coordinating conjunction, attached to the conjunct that it introduces.',
  ccomp: 'Clausal complement: an object clause whose subject is its own.',
  clf: 'Classifier: goes with a numeral or a determiner, and shows the class of the noun.',
  compound: 'Compound: a word that forms one lexical unit with its head.',
  conj: 'Conjunct: a later member of a coordination, attached to the first.',
  cop: 'Copula: links a subject to a predicate that is no verb, and depends on that predicate.',
  csubj: 'Clausal subject: a clause that is the subject of another.',
  dep: 'Unspecified dependency: for when no other relation can be made out.',
  det: 'Determiner, attached to its noun.',
  discourse: 'Discourse element: an interjection, a filler or an emoticon.',
  dislocated: 'Dislocated element: a topic or an afterthought outside the core of its clause.',
  expl: 'Expletive: a pronoun that fills an argument’s place and has no role of its own.',
  fixed: 'Fixed expression: a later word of a frozen phrase that works as one function word.',
  flat: 'Flat structure: a later word of a name or another phrase that has no head.',
  goeswith: 'Goes with: a later piece of a word that was wrongly written apart.',
  iobj: 'Indirect object: a core argument besides subject and object, often a recipient.',
  list: 'List: a later item of a list that is no coordination, attached to the first.',
  mark: 'Marker: the word that shows a clause to be subordinate, attached to its predicate.',
  nmod: 'Nominal modifier: a noun phrase that modifies another noun.',
  nsubj: 'Nominal subject: the noun phrase that is the subject of its clause.',
  nummod: 'Numeric modifier: a number that says how many of a noun there are.',
  obj: 'Object: the core argument after the subject, typically what is acted on.',
  obl: 'Oblique: a noun phrase that depends on a predicate and is no core argument.',
  orphan: 'Orphan: joins the dependents that an elided predicate has left behind.',
  parataxis: 'Parataxis: a clause set beside another, neither coordinated nor subordinated.',
  punct: 'Punctuation, attached to the head of the phrase or clause that it sets off.',
  reparandum: 'Reparandum: what a speaker abandons, attached to its repair.',
  root: 'Root: the one word of the sentence that depends on no other.',
  vocative: 'Vocative: the one who is addressed.',
  xcomp: 'Open complement: a predicate whose subject is an argument of the higher clause.',
});

/** Subtypes that many languages share, each with a guideline page of its own. */
export const UD_SUBTYPES = table({
  'acl:relcl': 'Relative clause: modifies a noun that also has a role inside it.',
  'advcl:relcl': 'Relative clause that modifies a whole clause.',
  'aux:pass': 'Auxiliary that makes its verb passive.',
  'cc:preconj': 'First part of a paired conjunction, such as “either”.',
  'compound:lvc': 'Part of a light-verb construction.',
  'compound:prt': 'Particle of a phrasal verb.',
  'compound:svc': 'Verb in a serial-verb construction.',
  'csubj:pass': 'Clause that is the subject of a passive.',
  'det:poss': 'Possessive determiner.',
  'expl:pass': 'Reflexive marker that makes its verb passive.',
  'expl:pv': 'Reflexive marker that belongs to its verb’s dictionary form.',
  'flat:foreign': 'Later word of a foreign phrase that is left unanalysed.',
  'flat:name': 'Later word of a name.',
  'nmod:poss': 'Possessor of a noun.',
  'nsubj:outer': 'Subject of a copular clause whose predicate is itself a clause.',
  'nsubj:pass': 'Subject of a passive.',
  'obl:agent': 'Agent of a passive.',
  'obl:arg': 'Oblique that its verb requires.',
  'obl:tmod': 'Oblique that gives a time.',
});

/** Where Surface-Syntactic UD differs. */
export const SUD_RELATIONS = table({
  subj: 'Subject, whether a noun phrase or a clause.',
  comp: 'Complement: an argument other than the subject.',
  'comp:aux': 'Complement of an auxiliary.',
  'comp:cleft': 'Clause that completes a cleft.',
  'comp:obj': 'Direct complement of a verb, an adposition or a conjunction.',
  'comp:obl': 'Oblique complement.',
  'comp:pred': 'Predicative complement, as after a copula.',
  mod: 'Modifier: a dependent that its head does not require.',
  udep: 'A dependent that may be a complement or a modifier.',
  unk: 'Unknown relation.',
});

export const ENHANCED_RELATIONS = table({
  ref: 'Referent: joins a relative pronoun to the noun that it stands for.',
});
