import { setOf } from '../conllu/universal';

/** The names that some treebank of UD 2.17 has in FEATS, without their layers, and SUD's `Shared`. */
const UD_FEATURES = setOf(`
  Abbr Accomp AdjType AdpType Advlz AdvType Agglutination Also Analyt Animacy Aspect Assoc BadStyle Case
  Caus Cfm Clas Class CleftType Clitic Clusivity Compound Comt Conces ConjType Connegative Contrast Contv
  ConvType Corf Decl Definite Definitizer Degree Deixis DeixisRef Delib Deo Derivation Determ Detrans Dev
  Dialect Dist Dyn Echo Emph Emphatic Encl Epenthesis Ergative Evident Excl ExtPos Fact False Foc Focus
  FocusType Foreign Form Fragment Gender HebBinyan HebExistential Hnfc Htp Hum Human Hyph Imprs Incorp
  InfForm InflClass InfStruct Int Intens Intense Intension Irr LangId Language Link LongForm Modal Modality
  Mood Movement Mutation NameType NCount NegationType Neutral Nmzr Nominal Nomzr NonFoc NounBase NounClass
  NounType Number NumForm NumType NumValue Obl Orth PartForm PartType PartTypeQpm Pcl Person Polarity Polite
  Position Poss Possessed Pred Prefix PrepCase PrepForm Priv PronClass PronType Proper Prp PunctSide
  PunctType Purp RcpType Reach Recip Red Redup Reflex Rel Reln RelType Report Shared Speech Strength Style
  Subcat SubForm SubGender Subord Subordinative Tense Top Trans Tv Typo Uninflect Valency Variant Ventive
  VerbClass VerbForm VerbStem VerbType Voice`);

/** `name` is as a cell writes it, such as `Number[psor]`. */
export function isUdFeature(name: string): boolean {
  const layer = name.indexOf('[');
  return UD_FEATURES.has(layer < 0 ? name : name.slice(0, layer));
}
