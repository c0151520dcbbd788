/** What can be typed at a place in a request or a rule, which is often unfinished and so is not parsed. */
import type { GrewNames } from '../../../server/src/protocol/grew-files';

export interface NameCompletions {
  readonly kind: 'relation' | 'value' | 'feature' | 'keyword';
  readonly names: readonly string[];
  /** How many characters before the cursor a name replaces. */
  readonly typed: number;
}

const DECLARATIONS = [
  'pattern',
  'with',
  'without',
  'global',
  'commands',
  'rule',
  'strat',
  'package',
  'import',
  'include',
];
const KEYWORDS_BY_BLOCK = new Map([
  [
    'commands',
    [
      'add_edge',
      'del_edge',
      'add_node',
      'del_node',
      'del_feat',
      'shift',
      'shift_in',
      'shift_out',
      'append_feats',
      'prepend_feats',
      'unorder',
      'insert',
    ],
  ],
  [
    'global',
    [
      'is_tree',
      'is_not_tree',
      'is_projective',
      'is_not_projective',
      'is_cyclic',
      'is_not_cyclic',
      'is_forest',
      'is_not_forest',
    ],
  ],
  ['strat', ['Onf', 'Seq', 'Alt', 'Iter', 'Pick', 'Try', 'If', 'Empty']],
  ['pattern', []],
  ['with', []],
  ['without', []],
]);
/** More text than this before the cursor says nothing about it. */
const CONTEXT_CHARACTERS = 4000;

/** `before` is the text up to the cursor. Nothing in a comment or in quotes. */
export function completeNames(
  before: string,
  { features, relations }: GrewNames,
): NameCompletions | undefined {
  const lines = before.slice(-CONTEXT_CHARACTERS).replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
  if (/%.*$/.test(lines) || /"[^"\n]*$/.test(lines.replaceAll('""', ''))) return undefined;
  const text = lines.replace(/%.*/g, '');
  const label = /[-=]\[[^\]]*?([\w:@]*)$/.exec(text);
  if (label) return { kind: 'relation', names: relations, typed: label[1].length };
  const typed = /\w*$/.exec(text.slice(-100))?.[0].length ?? 0;
  const rest = text.slice(0, text.length - typed);
  const feature = /\b(\w+)\s*(?:=|<>)\s*(?:[\w"]+\s*\|\s*)*$/.exec(rest)?.[1];
  if (feature === 'label') return { kind: 'relation', names: relations, typed };
  if (feature !== undefined)
    return { kind: 'value', names: features.find(([name]) => name === feature)?.[1] ?? [], typed };
  const block = /\b(?:(strat)\s+[\w'-]+|(\w+))\s*\{[^{}]*$/.exec(rest)?.slice(1).find(Boolean) ?? '';
  if (block !== 'strat' && /\[[^\]]*$|\w\.$/.test(rest))
    return { kind: 'feature', names: features.map(([name]) => name), typed };
  const declared =
    block === 'strat'
      ? Array.from(before.matchAll(/\b(?:rule|package|strat)\s+([\w'-]+)\s*[{(]/g), ([, name]) => name)
      : [];
  return { kind: 'keyword', names: [...(KEYWORDS_BY_BLOCK.get(block) ?? DECLARATIONS), ...declared], typed };
}
