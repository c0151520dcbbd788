import { baseRelation, UNSPECIFIED, type Row } from './row';
import { metadata, type Sentence } from './sentence';
import { FORMER_LABELS, setOf, UNIVERSAL_TAGS } from './universal';

/** The annotation scheme: Universal Dependencies, Surface-Syntactic UD, or any other (Prague, CoNLL-X). */
export const SCHEMES = ['ud', 'sud', 'other'] as const;
export type Scheme = (typeof SCHEMES)[number];

/** `ud1` is UD's version 1. */
export type Labels = Scheme | 'ud1';

/** How many of a file's first blocks decide its scheme. Bounded, so that an edit further down costs nothing. */
export const SCHEME_SAMPLE_BLOCKS = 100;

const FEW_SLIPS = 9;

const ONLY_IN_UD = setOf(
  'acl advcl advmod amod aux case ccomp cop csubj expl fixed iobj mark nmod nsubj nummod obj obl xcomp',
);
const ONLY_IN_SUD = setOf('comp mod subj udep unk');
const IN_BOTH = setOf(
  'appos cc clf compound conj dep det discourse dislocated flat goeswith list orphan parataxis punct reparandum root vocative',
);
/** Stanford's and spaCy's English labels share most of UD's, but make the preposition a head. */
const ONLY_IN_STANFORD = setOf('acomp attr nn npadvmod pcomp pobj poss prep prt rcmod relcl');
const NEW_IN_VERSION_2 = setOf('CCONJ fixed flat obj obl orphan');

/** Goes by the majority of relations, so that a few mistakes do not change it. UD is the default. */
export function detectLabels(sample: readonly Sentence[]): Labels {
  const words = sample.flatMap((sentence) => sentence.words).filter((word) => word.hasAllColumns);
  if (!sample.some((sentence) => metadata(sentence, 'sent_id')) && isConllX(words)) return 'other';
  const votes = { ud: 0, sud: 0, both: 0, other: 0 };
  const signs = { stanford: 0, version1: 0, version2: 0 };
  for (const { deprel, upos } of words) {
    if (deprel === UNSPECIFIED || deprel === '') continue;
    const relation = baseRelation(deprel);
    if (ONLY_IN_STANFORD.has(relation)) signs.stanford++;
    if (FORMER_LABELS.has(relation) || FORMER_LABELS.has(upos)) signs.version1++;
    else if (NEW_IN_VERSION_2.has(relation) || NEW_IN_VERSION_2.has(upos)) signs.version2++;
    if (ONLY_IN_UD.has(relation) || FORMER_LABELS.has(relation)) votes.ud++;
    // A bare `subj` or `mod` may be a slip for `nsubj` or `amod`.
    else if (ONLY_IN_SUD.has(relation)) votes.sud += deprel === 'subj' || deprel === 'mod' ? 0.75 : 1;
    else if (IN_BOTH.has(relation)) votes.both++;
    else votes.other++;
  }
  const known = votes.ud + votes.sud + votes.both;
  // In a file of a few words, a few slips are the majority.
  if (votes.other > Math.max(known, Math.min(4 * known + 1, FEW_SLIPS))) return 'other';
  if (signs.stanford > Math.max(1, signs.version2, known / 10)) return 'other';
  if (votes.sud > votes.ud && votes.sud >= 1) return 'sud';
  return signs.version1 > Math.max(1, signs.version2) ? 'ud1' : 'ud';
}

/** Its relations may look like UD's, as Stanford's do. Its tags, or a head in the ninth column, do not. */
function isConllX(words: readonly Row[]): boolean {
  const isForeign = ({ upos, deps }: Row): boolean =>
    (upos !== UNSPECIFIED && !UNIVERSAL_TAGS.has(upos)) || /^\d+$/.test(deps);
  return words.length > 1 && 2 * words.filter(isForeign).length > words.length;
}
