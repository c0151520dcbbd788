import { UNSPECIFIED, type Row } from '../../conllu/row';
import { NO_SPACE_AFTER, parseAttribute, splitList, type Attribute } from '../../conllu/cell-lists';
import { trimSpace } from '../../conllu/white-space';
import { quote } from '../../wording/forms';
import { itemSpan, replaceItem } from '../cells';
import { certainFix, likelyFix, type Fix } from '../problem';
import { ANY_SCHEME, defineRules, type Report } from '../rule';
import { MAX_PROBLEMS_IN_CELL } from '../wording';

const KNOWN_NAMES = ['SpaceAfter', 'Lang', 'Translit', 'LTranslit', 'Gloss', 'LId', 'LDeriv', 'Ref'];
const KNOWN_BY_LOWER_CASE = new Map(KNOWN_NAMES.map((name) => [name.toLowerCase(), name]));
const KNOWN_LIST = KNOWN_NAMES.map((name) => `\`${name}\``).join(', ');
const SPACING = { guideline: 'format.html#untokenized-text' };

export const MISC_RULES = defineRules(
  'MISC',
  { level: 2, schemes: ANY_SCHEME, guideline: 'misc.html' },
  {
    'repeated-misc': {
      explanation: `A word has each of these at most once: ${KNOWN_LIST}.`,
      certainFix: 'Removes an exact repeat.',
    },
    'empty-misc': {
      severity: 'warning',
      explanation: 'Each `|` in MISC has an attribute on both sides.',
      certainFix: 'Removes it.',
    },
    'empty-misc-key': { severity: 'warning', explanation: 'An attribute has a name before its `=`.' },
    'misc-extra-space': {
      severity: 'warning',
      explanation: 'No space stands next to a `|` in MISC, or to an attribute’s `=`.',
      likelyFix: 'Removes the space.',
    },
    'misc-attr-typo': {
      severity: 'warning',
      explanation:
        'The attributes that `repeated-misc` lists have their capitals just so, or programs miss them.',
      likelyFix: 'Writes the usual name.',
    },
    'spaceafter-value': {
      ...SPACING,
      explanation: '`SpaceAfter` has only the value `No`.',
      certainFix: 'Removes `SpaceAfter=Yes`, and writes `No` for `no`.',
    },
    'nospaceafter-yes': {
      ...SPACING,
      explanation: '`NoSpaceAfter=Yes` is written `SpaceAfter=No`.',
      certainFix: 'Writes it so.',
    },
    'spaceafter-empty-node': {
      ...SPACING,
      explanation: 'An empty node is not in the text, and has no `SpaceAfter`.',
      certainFix: 'Removes it.',
    },
  },
);
type ReportMisc = Report<typeof MISC_RULES>;

/** Says whether MISC leaves no doubt about the space after the word. */
export function checkMisc(row: Row, report: ReportMisc): boolean {
  if (row.misc === UNSPECIFIED || (row.misc === NO_SPACE_AFTER && row.kind !== 'empty-node')) return true;
  const items = splitList(row.misc);
  const seen = new Map<string, string>();
  let isSpacingClear = true;
  let problems = 0;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const attribute = parseAttribute(item);
    const fault = faultOf(item, attribute, row, seen.get(attribute.name));
    if (KNOWN_NAMES.includes(attribute.name)) seen.set(attribute.name, item);
    if (!fault) continue;
    if (/spaceafter/i.test(item) && fault.isAboutSpacing) isSpacingClear = false;
    if (++problems > MAX_PROBLEMS_IN_CELL && !fault.isAboutSpacing) continue;
    const { code, message, repair } = fault;
    const fixes: Fix[] = [];
    if (repair) {
      const title = repair.items.length === 0 ? 'Remove it' : `Change to ${repair.items[0]}`;
      fixes.push(
        (repair.isCertain ? certainFix : likelyFix)(
          title,
          ...replaceItem(row, 'MISC', index, ...repair.items),
        ),
      );
    }
    report(code, itemSpan(row, 'MISC', index), message, { fixes });
    if (problems > MAX_PROBLEMS_IN_CELL) break;
  }
  return isSpacingClear;
}

interface Fault {
  readonly code: Parameters<ReportMisc>[0];
  readonly message: string;
  /** What should stand in the item's place. */
  readonly repair?: { readonly items: readonly string[]; readonly isCertain: boolean };
  readonly isAboutSpacing?: boolean;
}

const REMOVAL = { items: [], isCertain: true };

/** `earlier` is an item of the same name in the same cell. */
function faultOf(
  item: string,
  { name, value }: Attribute,
  row: Row,
  earlier: string | undefined,
): Fault | undefined {
  if (item === '')
    return { code: 'empty-misc', message: 'A | must have an attribute on each side.', repair: REMOVAL };
  if (name === '') return { code: 'empty-misc-key', message: `${quote(item)} needs a name before its =.` };
  if (earlier !== undefined) {
    const repair = earlier === item ? REMOVAL : undefined;
    return { code: 'repeated-misc', message: `${name} stands twice, and a word may have it once.`, repair };
  }
  const spacing = spacingFaultOf(item, row);
  if (spacing) return { ...spacing, isAboutSpacing: true };
  // White space at the cell's ends is a fault of the cell.
  if ((name !== trimSpace(name) || value !== trimSpace(value)) && row.misc === trimSpace(row.misc)) {
    const right = item.includes('=') ? `${trimSpace(name)}=${trimSpace(value)}` : trimSpace(name);
    const message = `${quote(item)} has a space at an end of its name or its value.`;
    return { code: 'misc-extra-space', message, repair: { items: right ? [right] : [], isCertain: false } };
  }
  const usual = KNOWN_BY_LOWER_CASE.get(name.toLowerCase());
  if (usual === undefined || usual === name) return undefined;
  const repair = { items: [usual + item.slice(name.length)], isCertain: false };
  return {
    code: 'misc-attr-typo',
    message: `Programs will miss ${quote(name)}. Did you mean ${usual}?`,
    repair,
  };
}

function spacingFaultOf(item: string, row: Row): Fault | undefined {
  const noSpace = { items: [NO_SPACE_AFTER], isCertain: true };
  if (item === 'NoSpaceAfter=Yes') {
    return { code: 'nospaceafter-yes', message: `This is written ${NO_SPACE_AFTER}.`, repair: noSpace };
  }
  if (item === NO_SPACE_AFTER) {
    const message = 'An empty node is not in the text, so it has no SpaceAfter.';
    return row.kind === 'empty-node'
      ? { code: 'spaceafter-empty-node', message, repair: REMOVAL }
      : undefined;
  }
  if (item.includes('NoSpaceAfter=Yes'))
    return { code: 'nospaceafter-yes', message: 'UD’s validator allows NoSpaceAfter=Yes nowhere in MISC.' };
  if (row.kind === 'empty-node' && item.includes(NO_SPACE_AFTER)) {
    const message = `UD’s validator finds ${NO_SPACE_AFTER} in this, which an empty node cannot have.`;
    return { code: 'spaceafter-empty-node', message };
  }
  if (
    !item.startsWith('SpaceAfter=') ||
    (trimSpace(item) === NO_SPACE_AFTER && row.misc !== trimSpace(row.misc))
  )
    return undefined;
  const repair = /=\s*no\s*$/i.test(item) ? noSpace : /=yes$/i.test(item) ? REMOVAL : undefined;
  return {
    code: 'spaceafter-value',
    message: `Write ${NO_SPACE_AFTER}, or nothing where a space follows.`,
    repair,
  };
}
