/**
 * How often `stemma check` agrees with the official validator, sentence by sentence.
 *
 *   npm run bench:agreement -- EXPECTED.tsv... [-- FLAGS OF CHECK]
 *
 * Each table lists the validator's findings (file, line, level, severity, code) on the files beside it.
 * A sentence agrees if it has the same verdict, and at least one of the validator's error codes.
 */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { STEMMA } from '../project';
import { markdownTable } from './markdown-table';

interface Finding {
  readonly line: number;
  readonly severity: string;
  readonly code: string;
}

interface Comparison {
  readonly place: string;
  readonly theirs: readonly Finding[];
  readonly ours: readonly Finding[];
}

/** Training and development files may lie beside a table that does not speak of them. */
const UNLISTED_FILE = /-ud-(?:train|dev)\.conllu$/;
/** Said once for a file, each in a place of its own choosing. */
const CODES_OF_FILE = new Set(['non-unix-newline']);

function findingsByFile(table: string): Map<string, Finding[]> {
  const folder = dirname(table);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => name.endsWith('.conllu') && !UNLISTED_FILE.test(name)).sort();
  const findings = new Map(files.map((name) => [join(folder, name), [] as Finding[]]));
  for (const row of readFileSync(table, 'utf8').trimEnd().split('\n').slice(1)) {
    const [name, line, , severity, code] = row.split('\t');
    findings.get(join(folder, name))?.push({ line: Number(line), severity, code });
  }
  return findings;
}

function check(files: readonly string[], flags: readonly string[]): Map<string, Finding[]> {
  const args = [STEMMA, 'check', '--format', 'json', ...flags, ...files];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  if (!stdout) throw new Error(stderr);
  const result = JSON.parse(stdout) as { files: { path: string; problems: Finding[] }[] };
  return new Map(result.files.map(({ path, problems }) => [path, problems]));
}

/** A sentence is a run of lines that are not blank, with the blank ones after it. */
function compare(path: string, theirs: readonly Finding[], ours: readonly Finding[]): Comparison[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  const starts = lines.flatMap((text, index) =>
    text.trim() !== '' && !lines[index - 1]?.trim() ? index + 1 : [],
  );
  return starts.map((start, index) => {
    const isHere = ({ line, code }: Finding): boolean =>
      CODES_OF_FILE.has(code)
        ? index === 0
        : (index === 0 || line >= start) && line < (starts.at(index + 1) ?? Infinity);
    return { place: `${path}:${start}`, theirs: theirs.filter(isHere), ours: ours.filter(isHere) };
  });
}

function codesOf(findings: readonly Finding[], severity: string): string[] {
  return [
    ...new Set(findings.filter((finding) => finding.severity === severity).map(({ code }) => code)),
  ].sort();
}

function agrees({ theirs, ours }: Comparison): boolean {
  const [expected, found] = [codesOf(theirs, 'error'), codesOf(ours, 'error')];
  return expected.length === 0 ? found.length === 0 : expected.some((code) => found.includes(code));
}

function main(args: readonly string[]): void {
  const split = args.includes('--') ? args.indexOf('--') : args.length;
  if (split === 0) throw new Error('Name at least one table of the validator’s findings.');
  const rows = args.slice(0, split).map((table) => {
    const expected = findingsByFile(table);
    const found = check([...expected.keys()], args.slice(split + 1));
    const all = [...expected].flatMap(([path, theirs]) => compare(path, theirs, found.get(path) ?? []));
    const judged = all.filter(({ theirs }) => codesOf(theirs, 'unknown').length === 0);
    const differing = judged.filter((comparison) => !agrees(comparison));
    for (const { place, theirs, ours } of differing) {
      console.log(
        `${place}: the validator has [${codesOf(theirs, 'error').join()}], Stemma [${codesOf(ours, 'error').join()}]`,
      );
      process.exitCode = 1;
    }
    const valid = judged.filter(({ theirs }) => codesOf(theirs, 'error').length === 0);
    const warned = valid.filter(
      ({ theirs, ours }) => codesOf(theirs, 'warning').join() === codesOf(ours, 'warning').join(),
    );
    return [
      table,
      expected.size,
      judged.length,
      judged.length - differing.length,
      valid.length,
      warned.length,
      all.length - judged.length,
    ].map(String);
  });
  console.log(
    markdownTable([
      ['table', 'files', 'sentences', 'agree', 'valid', 'of those, same warnings', 'validator crashes'],
      ...rows,
    ]),
  );
}

main(process.argv.slice(2));
