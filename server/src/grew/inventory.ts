/** The features, tags and relations that a treebank has, for "did you mean" and for completion. */
import { parseAttributes } from '../conllu/cell-lists';
import { isFilled } from '../conllu/row';
import { detached } from '../conllu/split';
import { UNIVERSAL_RELATIONS, UNIVERSAL_TAGS } from '../conllu/universal';
import { quote } from '../wording/forms';
import { didYouMean, nearestNames } from '../wording/suggestions';
import type { SourcePlace } from './errors';
import { COLUMN_READERS, miscNameInRequests, nameInRequests, RAW_MISC } from './features';
import type { Graph } from './graph';
import { parseLabel, type Label } from './labels';
import type { Mention } from './scope';
import { isUdFeature } from './ud-features';

export interface UnknownName {
  /** Ends with the suggestions, if there are any. */
  readonly message: string;
  readonly place: SourcePlace;
  /** Each can replace the text at `place`. */
  readonly suggestions: readonly string[];
}

/** Names are as requests write them, such as `Number__psor`. */
export class Inventory {
  readonly features = new Set([...COLUMN_READERS.keys(), RAW_MISC]);
  /** The values of `upos`, `xpos` and each feature of FEATS. Forms, lemmas and MISC have too many. */
  readonly values = new Map<string, Set<string>>();
  readonly labels = new Set<Label>();
  private readonly featsCells = new Set<string>();
  private valueCount = 0;

  /** Returns whether the sentence had anything new. */
  add({ nodes, incoming }: Graph): boolean {
    const before = this.size;
    for (const { upos, xpos, feats, misc } of nodes) {
      if (isFilled(upos)) this.addValue('upos', upos);
      if (isFilled(xpos)) this.addValue('xpos', xpos);
      for (const { name } of parseAttributes(misc)) this.features.add(miscNameInRequests(name));
      if (this.featsCells.has(feats)) continue;
      const cell = detached(feats);
      this.featsCells.add(cell);
      for (const { name, value } of parseAttributes(cell)) this.addValue(nameInRequests(name), value);
    }
    for (const edges of incoming) for (const { label } of edges) this.labels.add(label);
    return this.size > before;
  }

  /** Whether FEATS has this feature anywhere. */
  hasInFeats(feature: string): boolean {
    return this.values.has(feature);
  }

  /** Whether the treebank has it, so that adding more sentences cannot make it unknown. */
  has(mention: Mention): boolean {
    const { kind, feature = '', text } = mention;
    if (kind === 'feature') return this.features.has(text);
    if (kind === 'label') return this.labels.has(parseLabel(text));
    if (kind === 'label-value') return this.labelValues(feature).has(text);
    return this.values.get(feature)?.has(text) ?? (this.features.has(feature) && !/^[ux]pos$/.test(feature));
  }

  /** What a request or a rule file names that the treebank never has and no command writes. */
  unknownNames(mentions: readonly Mention[]): UnknownName[] {
    const nameOf = ({ kind, feature = '', text }: Mention): string => `${kind} ${feature} ${text}`;
    const written = new Set(mentions.filter(({ isWritten }) => isWritten).map(nameOf));
    return mentions.flatMap((mention) => {
      if (written.has(nameOf(mention)) || this.has(mention)) return [];
      const { kind, feature = '', text, place } = mention;
      // The feature itself is reported.
      if (kind === 'value' && !this.features.has(feature)) return [];
      const suggestions = isUniversal(mention) ? [] : nearestNames(text, this.candidatesFor(mention));
      const what = {
        feature: 'feature',
        value: feature,
        label: 'relation',
        'label-value': `relation with ${feature} =`,
      }[kind];
      return {
        message: `The treebank has no ${what} ${quote(text)}.${didYouMean(suggestions)}`,
        place,
        suggestions,
      };
    });
  }

  private get size(): number {
    return this.features.size + this.labels.size + this.valueCount;
  }

  private candidatesFor({ kind, feature = '' }: Mention): Iterable<string> {
    if (kind === 'feature') return this.features;
    if (kind === 'label') return Array.from(this.labels, ({ text }) => text);
    return kind === 'value' ? (this.values.get(feature) ?? []) : this.labelValues(feature);
  }

  private labelValues(feature: string): Set<string> {
    return new Set([...this.labels].flatMap(({ features }) => features.get(feature) ?? []));
  }

  private addValue(feature: string, value: string): void {
    if (this.values.get(feature)?.has(value)) return;
    this.valueCount++;
    this.features.add(feature);
    this.values.set(feature, (this.values.get(feature) ?? new Set<string>()).add(value));
  }
}

/** One of UD's own names is no slip of the pen, even in a treebank that lacks it. */
function isUniversal({ kind, feature, text }: Mention): boolean {
  if (kind === 'feature') return isUdFeature(text);
  return kind === 'label' ? UNIVERSAL_RELATIONS.has(text) : feature === 'upos' && UNIVERSAL_TAGS.has(text);
}
