import { Command, Option } from 'commander';
import { RULES } from '../checks/catalogue';
import { LEVELS, UNIVERSAL_LEVEL } from '../checks/context';
import type { OwnRule } from '../checks/own-rules';
import { didYouMean, nearestNames } from '../checks/wording';
import { SCHEMES, type Scheme } from '../conllu/scheme';
import { quote } from '../wording/forms';
import type { CheckOptions } from '../workspace/files/check-context';
import { checkFiles } from '../workspace/files/check-files';
import { checkRelease, dataFilesToRelease } from '../workspace/files/check-release';
import { fixOnDisk } from '../workspace/files/fix-files';
import type { OwnChecks } from '../workspace/files/own-checks';
import { ruleFilesFor } from '../workspace/files/project-settings';
import { findTreebankFiles, STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { TreebankUsages } from '../workspace/files/treebank-usages';
import { attempt, UserError, type OnFailure } from '../workspace/user-error';
import { githubReporter, jsonReporter, textReporter } from './check-reporters';
import { examples, formatOption } from './options';
import { reportFailure, warn } from './output';
import { tuneForShortRun } from './short-run';

const FOUND_ERRORS = 1;

interface Flags {
  readonly format: 'text' | 'json' | 'github';
  readonly scheme: Scheme | 'auto';
  readonly level?: string;
  readonly strict?: boolean;
  readonly release?: boolean;
  readonly language?: string;
  readonly languageData?: string;
  readonly quiet?: boolean;
  readonly fix?: boolean;
  readonly fixRule?: readonly string[];
}

export const checkCommand = new Command('check')
  .argument('<path...>', 'files or folders, or - for standard input')
  .addOption(
    new Option('--scheme <scheme>', 'the annotation scheme').choices(['auto', ...SCHEMES]).default('auto'),
  )
  .addOption(
    new Option(
      '--level <level>',
      'the highest level of checks (default: 3, or 5 with language data)',
    ).choices(LEVELS.map(String)),
  )
  .option(
    '--language-data <folder>',
    'the data folder of the UD tools, in place of the downloaded language data',
  )
  .option('--language <code>', 'the language’s code in UD (default: from the file’s name)')
  .option(
    '--strict',
    'the validator’s verdict: UD is forced, unfinished sentences are errors, nothing is silenced',
  )
  .addOption(
    new Option(
      '--release',
      'as --strict, with UD’s rules for a treebank’s folder: files, README and splits',
    ).implies({ strict: true }),
  )
  .option('--fix', 'make the repairs that are certain, and report what remains')
  .option(
    '--fix-rule <code>',
    'as --fix, and also make this rule’s likely repairs; may be repeated',
    (code: string, earlier?: readonly string[]) => [...(earlier ?? []), code],
  )
  .option('--quiet', 'list only errors')
  .addOption(formatOption('json', 'github'))
  .addHelpText(
    'after',
    examples(
      'stemma check UD_Latin-Perseus/',
      'stemma check --fix draft.conllu',
      'stemma check --fix-rule fixed-without-extpos UD_Latin-Perseus/',
      'stemma check --release UD_Latin-Perseus/',
    ),
  )
  .action(async (paths: string[], flags: Flags) => {
    tuneForShortRun();
    // A file that cannot be read or written is skipped. Fixing and checking may both meet it: it is named once.
    const failures = new Set<string>();
    const onFailure: OnFailure = (message) => {
      if (!failures.has(message)) reportFailure(message);
      failures.add(message);
    };
    const options = { ...flags, level: LEVELS.find((level) => String(level) === flags.level) };
    const files = flags.release
      ? paths.flatMap((folder) => dataFilesToRelease(folder, options))
      : findTreebankFiles(paths, { ignoresGlobs: flags.strict, onFailure });
    const ownChecks = await ownChecksOf(files, options, onFailure);
    const ownRules = files.flatMap((path) => attempt(() => ownChecks?.rulesFor(path), onFailure) ?? []);
    for (const code of flags.fixRule ?? []) checkRuleToFix(code, ownRules);
    if (flags.fix || flags.fixRule) fixFiles(files, options, flags.fixRule, onFailure, ownChecks);
    const reporter = { text: textReporter, json: jsonReporter, github: githubReporter }[flags.format](
      flags.quiet ?? false,
    );
    let checked = 0;
    let lacksLanguageData = false;
    const reports = flags.release
      ? paths.flatMap((folder) => [...checkRelease(folder, options, onFailure)])
      : checkFiles(files, options, onFailure, ownChecks);
    for (const report of reports) {
      if (report.whyNoLanguageData)
        throw new UserError(`Cannot check ${report.path}: ${report.whyNoLanguageData}.`);
      if (report.problems.some(({ severity }) => severity === 'error')) process.exitCode ??= FOUND_ERRORS;
      reporter.add(report);
      checked++;
      lacksLanguageData ||= report.level === UNIVERSAL_LEVEL && !flags.level;
    }
    if (checked > 0) reporter.end();
    if (flags.release && lacksLanguageData)
      warn(
        'Levels 4 and 5 were left out, for want of data on this language. "stemma language-data" downloads it.',
      );
  });

/** Grew's parser is loaded only for a treebank that has rules of its own. */
async function ownChecksOf(
  files: readonly string[],
  options: CheckOptions,
  onFailure: OnFailure,
): Promise<OwnChecks | undefined> {
  if (!files.some((path) => attempt(() => ruleFilesFor(path, options), onFailure)?.length)) return undefined;
  const { OwnChecks } = await import('../workspace/files/own-checks');
  return new OwnChecks(options, onFailure);
}

function checkRuleToFix(code: string, ownRules: readonly OwnRule[]): void {
  const hasFixByCode = new Map([
    ...Array.from(RULES.values(), (rule) => [rule.code, Boolean(rule.certainFix ?? rule.likelyFix)] as const),
    ...ownRules.map(({ rule }) => [rule.name, rule.commands.length > 0] as const),
  ]);
  if (!hasFixByCode.has(code))
    throw new UserError(
      `There is no rule ${quote(code)}.${didYouMean(nearestNames(code, hasFixByCode.keys()))}`,
    );
  if (!hasFixByCode.get(code))
    throw new UserError(`The rule ${code} has no repair that can be made for you.`);
}

function fixFiles(
  files: readonly string[],
  options: CheckOptions,
  ruleCodes: readonly string[] | undefined,
  onFailure: OnFailure,
  ownChecks: OwnChecks | undefined,
): void {
  if (files.includes(STANDARD_INPUT))
    throw new UserError('--fix rewrites files, and cannot take standard input.');
  const usages = new TreebankUsages();
  for (const path of files) {
    const outcome = attempt(() => fixOnDisk(path, options, ruleCodes, usages, ownChecks), onFailure);
    if (outcome === 'fixed') warn(`Fixed ${path}.`);
    if (outcome === 'undecodable') warn(`Left ${path} as it is, since some of its bytes are not UTF-8.`);
  }
}
