/** What a tag, a feature or a relation means, in a line, and where its guideline is. */
import { baseRelation } from '../conllu/row';
import type { Scheme } from '../conllu/scheme';
import { FEATURES } from './features';
import { ENHANCED_RELATIONS, SUD_RELATIONS, UD_RELATIONS, UD_SUBTYPES } from './relations';
import { TAGS } from './tags';

/** Holds nothing of the treebank's own text, so it is safe in Markdown. */
export interface GlossaryEntry {
  /** What is explained: `nmod` for an unknown subtype of it. */
  readonly term: string;
  readonly meaning: string;
  readonly guideline: string;
}

const UD = 'https://universaldependencies.org/u';
const SUD = 'https://guidelines.surfacesyntacticud.org';

export function explainTag(upos: string): GlossaryEntry | undefined {
  const tag = TAGS.get(upos);
  return tag && { term: upos, meaning: tag.meaning, guideline: `${UD}/pos/${pageName(upos)}.html` };
}

/** `item` is `Number=Sing`, `Number[psor]=Sing`, `Case=Acc,Nom` or a name alone. */
export function explainFeature(item: string): GlossaryEntry | undefined {
  const name = /^\w*/.exec(item)?.[0] ?? '';
  const feature = FEATURES.get(name);
  if (!feature) return undefined;
  const values = item.slice(item.indexOf('=') + 1).split(',');
  const glosses = values.flatMap((value) => feature.values.get(value) ?? []);
  const guideline = `${UD}/feat/${name}.html`;
  if (glosses.length < values.length) return { term: name, meaning: feature.meaning, guideline };
  const meaning = `${feature.meaning.slice(0, -1)}: ${glosses.join(' or ')}.`;
  return { term: `${name}=${values.join(',')}`, meaning, guideline };
}

export function explainRelation(deprel: string, scheme: Scheme): GlossaryEntry | undefined {
  if (scheme === 'other') return undefined;
  // From `obl:tmod:at` by `obl:tmod` to `obl`.
  const terms = [/^\w+:\w+/.exec(deprel)?.[0] ?? deprel, baseRelation(deprel)];
  return terms.map((term) => relationEntry(term, scheme)).find(Boolean);
}

function relationEntry(term: string, scheme: Scheme): GlossaryEntry | undefined {
  const surface = scheme === 'sud' ? SUD_RELATIONS.get(term) : undefined;
  if (surface) return { term, meaning: surface, guideline: SUD };
  const enhanced = ENHANCED_RELATIONS.get(term);
  if (enhanced) return { term, meaning: enhanced, guideline: `${UD}/overview/enhanced-syntax.html` };
  const meaning = UD_RELATIONS.get(term) ?? UD_SUBTYPES.get(term);
  return meaning === undefined ? undefined : { term, meaning, guideline: `${UD}/dep/${pageName(term)}.html` };
}

/** The site writes `aux_`, since Windows allows no file named `aux`. */
function pageName(term: string): string {
  return term.replace(':', '-').replace(/^aux$/i, '$&_');
}
