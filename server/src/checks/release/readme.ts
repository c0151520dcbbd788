/** The sections of the README that UD's website is made from, and its machine-readable metadata. */
import { splitLines } from '../../conllu/blocks';
import { BYTE_ORDER_MARK } from '../../conllu/sentence';
import { counted } from '../../wording/figures';
import { quote } from '../../wording/forms';
import { listOf } from '../../wording/lists';
import { didYouMean, nearestNames } from '../wording';
import { README_NAMES } from './files';
import { totalIn, type ReleaseProblem, type Repository } from './repository';

/** Says what is wrong with a value, or nothing if it is right. */
type ValueCheck = (value: string, repository: Repository) => string | undefined;

const GENRES =
  'academic bible blog email fiction government grammar-examples learner-essays legal medical news nonfiction poetry reviews social spoken web wiki'.split(
    ' ',
  );
const PARALLEL_COLLECTIONS = 'atis bible cairo hk jagsd lines partut pud set tuecl zhgsd'.split(' ');
const SOURCES = [
  'manual native',
  'converted from manual',
  'converted with corrections',
  'automatic',
  'automatic with corrections',
  'not available',
];
const LICENSE = /^(?:PD|CC0 1\.0|CC BY(?:-NC)?(?:-SA)? (?:2\.5|3\.0|4\.0)|LGPL-LR|C-UDA 1\.0)$/;
/** In characters, line ends included. */
const SUMMARY_LENGTH = { least: 40, most: 500 };

const matching =
  (pattern: RegExp, wanted: string): ValueCheck =>
  (value) =>
    pattern.test(value) ? undefined : `It must be ${wanted}.`;

const oneOf =
  (values: readonly string[]): ValueCheck =>
  (value) =>
    values.includes(value) ? undefined : `It must be ${listOf(values, 'or', quote)}.`;

const someOf =
  (values: readonly string[]): ValueCheck =>
  (value) => {
    const unknown = value.split(' ').find((each) => !values.includes(each));
    if (unknown === undefined) return undefined;
    const advice =
      didYouMean(nearestNames(unknown, values)) ||
      ` It takes any of ${values.join(' ')}, with spaces between them.`;
    return `UD does not know ${quote(unknown)}.${advice}`;
  };

const checkParallel: ValueCheck = (value, repository) => {
  if (value === 'no') return undefined;
  const listed = value.split(' ');
  const used = repository.data.flatMap(({ collections }) => [...collections]);
  const unused = listed.find((each) => !used.includes(each));
  const unlisted = used.find((each) => !listed.includes(each));
  if (listed.includes('no')) return '“no” must stand alone.';
  return (
    someOf(PARALLEL_COLLECTIONS)(value, repository) ??
    (unused && `No sentence has a parallel_id that starts with ${quote(unused)}.`) ??
    (unlisted && `It lacks ${quote(unlisted)}, which a parallel_id in the data names.`)
  );
};

const checkLemmas: ValueCheck = (value, repository) => {
  const lemmas = totalIn(repository.data, 'lemmas');
  return value === 'not available' && lemmas > 0
    ? `But the data has ${counted(lemmas, 'lemma')}.`
    : oneOf(SOURCES)(value, repository);
};

const METADATA: Readonly<Record<string, ValueCheck>> = {
  'Data available since': matching(/UD ?v\d+\.\d+/, 'the first release, as in “UD v2.18”'),
  License: matching(
    LICENSE,
    'CC BY, BY-SA, BY-NC or BY-NC-SA with its version, as in “CC BY-SA 4.0”, or else CC0 1.0, PD, LGPL-LR or C-UDA 1.0',
  ),
  'Includes text': matching(/^(?:yes|no)$/i, '“yes” or “no”'),
  Parallel: checkParallel,
  Genre: someOf(GENRES),
  Lemmas: checkLemmas,
  UPOS: oneOf(SOURCES),
  XPOS: oneOf(SOURCES),
  Features: oneOf(SOURCES),
  Relations: oneOf(SOURCES),
  Contributors: matching(/[\p{L}\d]/u, 'names, as in “Family, Given; Family, Given”'),
  Contributing: oneOf(['here', 'here source', 'elsewhere', 'to be adopted']),
  Contact: matching(/@/, 'an e-mail address'),
};

export function* checkReadme(repository: Repository): Generator<ReleaseProblem> {
  const entry = README_NAMES.find((name) => repository.documents.has(name));
  const text = entry && repository.documents.get(entry)?.text;
  if (text === undefined) return;
  const lines = splitLines(text.replace(/\r?\n$/, '')).map((line) => line.trim().replace(/\s+/g, ' '));
  for (const problem of checkSections(lines, text.startsWith(BYTE_ORDER_MARK)))
    yield { entry, code: 'readme-section', ...problem };
  for (const problem of checkMetadata(lines, repository))
    yield { entry, code: 'readme-metadata', ...problem };
}

type Finding = Pick<ReleaseProblem, 'line' | 'message'>;

function* checkSections(lines: readonly string[], hasByteOrderMark: boolean): Generator<Finding, void, void> {
  if (!lines.some((line) => /change ?log/i.test(line)))
    yield { message: 'There is no section “# Changelog”.' };
  const line = lines.findLastIndex((each) => /^# ?summary$|^=== ?summary ?=/i.test(each));
  if (line < 0) return yield { message: 'There is no section “# Summary”, with one # before it.' };
  if (line === 0 && hasByteOrderMark)
    return yield {
      message: 'A byte order mark hides this heading from UD’s scripts. Save the file as plain UTF-8.',
    };
  const end = lines.findIndex((each, at) => at > line && /^#(?!#)|^===.*=/.test(each));
  const summary = lines
    .slice(line + 1, end < 0 ? undefined : end)
    .map((each) => `${each}\n`)
    .join('')
    .replace(/\s*<pre>\s*$/i, '\n');
  const { length } = Array.from(summary);
  const { least, most } = SUMMARY_LENGTH;
  if (length < least || length > most)
    yield {
      line,
      message: `The summary has ${counted(length, 'character')}. It must have ${least} to ${most}.`,
    };
  else if (summary.includes('see [release checklist]'))
    yield { line, message: 'The summary is still that of the template.' };
}

/** A key counts wherever it starts a line, and its last line wins. */
function* checkMetadata(lines: readonly string[], repository: Repository): Generator<Finding> {
  const keys = Object.keys(METADATA);
  const places = keys.map((key) => lines.findLastIndex((line) => line.startsWith(`${key}:`)));
  const missing = keys.filter((_, index) => places[index] < 0);
  if (missing.length > 0) {
    const line = lines.findLastIndex((each) => /machine-readable metadata/i.test(each));
    const message = `The machine-readable metadata lacks ${listOf(missing, 'and', (key) => quote(`${key}:`), keys.length)}.`;
    yield { line: line < 0 ? lines.length - 1 : line, message };
  }
  for (const [index, key] of keys.entries()) {
    const line = places[index];
    if (line < 0) continue;
    const value = lines[line].slice(key.length + 1).trim();
    const fault = METADATA[key](value, repository);
    if (fault) yield { line, message: `${key} is ${value === '' ? 'empty' : quote(value)}. ${fault}` };
  }
}
