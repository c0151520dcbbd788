import { cellSpan, UNSPECIFIED, type Row } from '../../conllu/row';
import { compareFeatures, joinFeatures, joinList, splitList } from '../../conllu/cell-lists';
import { detached } from '../../conllu/split';
import { replaceCell } from '../../edits/text-edit';
import { quote } from '../../wording/forms';
import { itemSpan, replaceItem } from '../cells';
import { itemFixes } from '../likely-fixes';
import { certainFix, likelyFix } from '../problem';
import { defineRules, UD_AND_SUD, type Report } from '../rule';
import { MAX_PROBLEMS_IN_CELL } from '../wording';
import { isIllSpaced } from './columns';

export const FEATURE_RULES = defineRules(
  'FEATS',
  { level: 2, schemes: UD_AND_SUD, guideline: 'format.html#morphological-annotation' },
  {
    'invalid-feature': {
      explanation:
        'A feature is `Name=Value` or `Name[layer]=Value`, in ASCII letters and digits. The name starts with a capital, and the value with a capital or a digit.',
      certainFix: 'Removes a stray `|`.',
      likelyFix: 'Writes the capitals and the `=`.',
    },
    'invalid-feature-value': {
      explanation: 'Each of a feature’s several values starts with a capital or a digit.',
      likelyFix: 'Writes the capitals.',
    },
    'repeated-feature': {
      explanation: 'A word has each feature once. Several values share it: `Case=Acc,Nom`.',
      certainFix: 'Removes an exact repeat.',
      likelyFix: 'Joins the values.',
    },
    'repeated-feature-value': {
      explanation: 'A feature has each value once.',
      certainFix: 'Removes the repeat.',
    },
    'unsorted-features': {
      explanation: 'Features are in alphabetical order, whatever their case.',
      certainFix: 'Sorts them.',
    },
    'unsorted-feature-values': {
      explanation: 'A feature’s values are in alphabetical order.',
      certainFix: 'Sorts them.',
    },
  },
);
type ReportFeature = Report<typeof FEATURE_RULES>;

const NAME = '[A-Z][A-Za-z0-9]*(?:\\[[a-z0-9]+\\])?';
const VALUE = '[A-Z0-9][A-Za-z0-9]*';
const FEATURE = new RegExp(`^${NAME}=${VALUE}(?:,${VALUE})*$`);
const FEATURE_WITH_ODD_VALUE = new RegExp(`^${NAME}=${VALUE},`);

/** A treebank repeats a few hundred bundles of features, or a few thousand. */
const faultless = new Set([UNSPECIFIED]);
const MAX_FAULTLESS_KEPT = 20_000;

/** Says whether the features are well formed, so that their meaning can be judged. */
export function checkFeatures(row: Row, report: ReportFeature): boolean {
  if (faultless.has(row.feats)) return true;
  if (isIllSpaced(row.feats)) return false;
  const items = splitList(row.feats);
  const malformed = items.flatMap((item, index) => (FEATURE.test(item) ? [] : index));
  for (const index of malformed.slice(0, MAX_PROBLEMS_IN_CELL))
    reportMalformed(row, items[index], index, report);
  if (malformed.length > 0) return false;
  const faults = [checkValues, checkRepeats, checkOrder].filter((check) => !check(row, items, report));
  if (faults.length === 0 && faultless.size < MAX_FAULTLESS_KEPT) faultless.add(detached(row.feats));
  return true;
}

function reportMalformed(row: Row, item: string, index: number, report: ReportFeature): void {
  const span = itemSpan(row, 'FEATS', index);
  if (item === '' || item === UNSPECIFIED) {
    report('invalid-feature', span, 'A | must have a feature on each side.', {
      fixes: [certainFix('Remove the empty feature', ...replaceItem(row, 'FEATS', index))],
    });
    return;
  }
  const meant = item
    .replace(/[:=]+/, '=')
    .replace(/,$/, '')
    .replace(/(?<=^|[=,])[a-z]/g, (letter) => letter.toUpperCase());
  const fixes = itemFixes(row, 'FEATS', index, FEATURE.test(meant) ? [meant] : []);
  if (FEATURE_WITH_ODD_VALUE.test(item)) {
    const message = `Each value in ${quote(item)} must start with a capital or a digit, and hold only letters and digits.`;
    report('invalid-feature-value', span, message, { fixes });
  } else {
    const right =
      fixes.length > 0 ? `Did you mean ${meant}?` : 'Write Name=Value, as in Case=Nom or Person[psor]=1.';
    report('invalid-feature', span, `${quote(item)} is not in the form of a feature. ${right}`, { fixes });
  }
}

function nameAndValues(item: string): [name: string, values: string[]] {
  const [name, values] = item.split('=');
  return [name, values.split(',')];
}

function featureText(name: string, values: readonly string[]): string {
  return `${name}=${[...new Set(values)].sort(compareFeatures).join(',')}`;
}

function checkValues(row: Row, items: readonly string[], report: ReportFeature): boolean {
  const index = items.findIndex((item) => item.includes(',') && featureText(...nameAndValues(item)) !== item);
  if (index < 0) return true;
  const [name, values] = nameAndValues(items[index]);
  const right = featureText(name, values);
  const isRepeat = new Set(values).size < values.length;
  const message = `${name} ${isRepeat ? 'has a value twice' : 'must have its values in alphabetical order'}. Write ${quote(right)}.`;
  report(
    isRepeat ? 'repeated-feature-value' : 'unsorted-feature-values',
    itemSpan(row, 'FEATS', index),
    message,
    {
      fixes: [
        certainFix(
          isRepeat ? 'Remove the repeated value' : 'Sort the values',
          ...replaceItem(row, 'FEATS', index, right),
        ),
      ],
    },
  );
  return false;
}

function checkRepeats(row: Row, items: readonly string[], report: ReportFeature): boolean {
  const firstOf = new Map<string, number>();
  for (const [index, item] of items.entries()) {
    const [name, values] = nameAndValues(item);
    const first = firstOf.get(name);
    firstOf.set(name, index);
    if (first === undefined) continue;
    const joined = featureText(name, [...nameAndValues(items[first])[1], ...values]);
    const edits = replaceCell(row, 'FEATS', joinList(items.with(first, joined).toSpliced(index, 1)));
    const isExact = items[first] === item;
    const message = isExact
      ? `${quote(item)} stands twice.`
      : `${name} stands twice. Keep one, or write ${quote(joined)}.`;
    report('repeated-feature', itemSpan(row, 'FEATS', index), message, {
      fixes: [
        isExact ? certainFix('Remove the repeat', ...edits) : likelyFix(`Join them as ${joined}`, ...edits),
      ],
    });
    return false;
  }
  return true;
}

function checkOrder(row: Row, items: readonly string[], report: ReportFeature): boolean {
  // A feature that stands twice is out of order as often as not, and has been reported.
  const names = items.map((item) => nameAndValues(item)[0]);
  const index = items.findIndex((item, at) => at > 0 && compareFeatures(items[at - 1], item) > 0);
  if (index < 0 || new Set(names).size < names.length) return index < 0;
  const message = `Features go in alphabetical order: ${names[index]} before ${names[index - 1]}.`;
  report('unsorted-features', cellSpan(row, 'FEATS'), message, {
    fixes: [certainFix('Sort the features', ...replaceCell(row, 'FEATS', joinFeatures(items)))],
  });
  return false;
}
