import { Command, Option } from 'commander';
import { readSentence } from '../conllu/sentence';
import { changedLines } from '../edits/changed-lines';
import { applyEdits } from '../edits/text-edit';
import { MAX_REWRITE_STEPS } from '../grew/limits';
import type { RuleFile } from '../grew/rule-file';
import { compileStrategy, type Strategy } from '../grew/strategy';
import type { WriteOptions } from '../grew/write-back';
import { treeOf } from '../tree/graph';
import { counted } from '../wording/figures';
import { compiled, loadRuleFile, readGrewFile } from '../workspace/files/rule-files';
import { TreebankRewrite, unknownNamesIn, writtenFeaturesInFeats } from '../workspace/treebank-rewrite';
import { UserError } from '../workspace/user-error';
import { mapSentences, nameOfLine, nameOfSentence } from '../workspace/within-limits';
import { examples, formatOption } from './options';
import { print, printJson, warn } from './output';
import { nameOfInput, noTreesIn } from './read-trees';
import {
  readFilesToRewrite,
  saveRewrittenFiles,
  STANDARD_OUTPUT,
  type Destination,
  type FileToRewrite,
} from './rewrite-files';
import { tuneForShortRun } from './short-run';
import { warnOfUnknownNames } from './unknown-names';

interface Options extends Destination {
  readonly rules: string;
  readonly strategy?: string;
  readonly updateDeps?: true;
  readonly updateText?: true;
  readonly format: string;
}

/** Counts of sentences. */
interface Tally {
  changed: number;
  noLongerTrees: number;
}

const REFUSED_A_SENTENCE = 1;
const DEFAULT_STRATEGY = 'main';

export const rewriteCommand = new Command('rewrite')
  .argument('<path...>', 'files or folders, or - for standard input')
  .requiredOption('--rules <file>', "a .grs file of rules in Grew's language")
  .option(
    '--strategy <strategy>',
    `a name from that file, or a strategy such as "Onf(my_rule)" (default: ${DEFAULT_STRATEGY})`,
  )
  .addOption(
    new Option('--write', 'change the files; without this or --out, the changes are only shown').conflicts(
      'out',
    ),
  )
  .option('--out <file>', 'write the one input, rewritten, to this file, or with - to standard output')
  .option('--update-deps', 'make DEPS follow each HEAD and DEPREL that changes')
  .option('--update-text', 'make "# text" follow each FORM and space that changes')
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples(
      'stemma rewrite my-treebank/ --rules dates.grs',
      'stemma rewrite my-treebank/ --rules dates.grs --update-deps --write',
    ),
  )
  .action((paths: string[], options: Options, command: Command) => {
    tuneForShortRun();
    const rules = compiled(options.rules, () => loadRuleFile(readGrewFile(options.rules)));
    const run = new TreebankRewrite(strategyOf(rules, options));
    const inputs = readFilesToRewrite(paths, options, command);
    const inFeats = writtenFeaturesInFeats(rules.mentions, () => inputs);
    const writing = {
      isInFeats: (name: string) => inFeats.has(name),
      updatesDeps: options.updateDeps,
      updatesText: options.updateText,
    };
    const showsChanges = options.format === 'text' && !options.write && options.out === undefined;
    const tally: Tally = { changed: 0, noLongerTrees: 0 };
    const outputs = inputs.map((input) =>
      rewriteFile(input, run, { ...writing, scheme: input.dialect.scheme }, tally, showsChanges),
    );
    if (run.counts.sentences === 0 && run.refused.length === 0) throw noTreesIn(paths, 0);
    saveRewrittenFiles(inputs, outputs, options);
    if (tally.changed === 0 && run.refused.length === 0)
      warnOfUnknownNames(unknownNamesIn(inputs, rules.mentions), options.rules);
    report(run, tally, options);
  });

function strategyOf({ top, ...rest }: RuleFile, { rules, strategy }: Options): Strategy {
  if (strategy === undefined && !top.members.has(DEFAULT_STRATEGY)) {
    const [name = 'my_rule'] = top.members.keys();
    throw new UserError(
      `${rules} has no strategy named ${DEFAULT_STRATEGY}. Add "strat ${DEFAULT_STRATEGY} { Onf(${name}) }", or use --strategy.`,
    );
  }
  return compiled('the strategy', () => compileStrategy(strategy ?? DEFAULT_STRATEGY, { top, ...rest }));
}

/** Returns the file's blocks, with the rewritten ones replaced. */
function rewriteFile(
  input: FileToRewrite,
  run: TreebankRewrite,
  options: WriteOptions,
  tally: Tally,
  showsChanges: boolean,
): string[] {
  const { path, dialect } = input;
  const name = nameOfInput(path);
  const results = mapSentences(name, input, MAX_REWRITE_STEPS, (placed, budget) => {
    const { sentence } = placed;
    const { edits = [] } = run.rewrite(path, placed, options, budget) ?? {};
    const text = edits.length === 0 ? sentence.text : applyEdits(sentence.text, edits);
    if (text === sentence.text) return { text };
    tally.changed++;
    if (treeOf(sentence, dialect.scheme) && !treeOf(readSentence(text, dialect.columns), dialect.scheme))
      tally.noLongerTrees++;
    return {
      text,
      shown: showsChanges && [
        nameOfSentence(name, placed),
        ...changedLines(sentence.text, text).map((line) => `${line.sign} ${line.text}`),
        '',
      ],
    };
  });
  // Printing waits for whoever reads the output, so it must not count against the time limit.
  return Array.from(results, ({ text, shown }) => {
    if (shown) print(shown.join('\n'));
    return text;
  });
}

function report(
  { refused, counts: { depsBehind, textBehind } }: TreebankRewrite,
  { changed, noLongerTrees }: Tally,
  { format, write, out }: Options,
): void {
  for (const { path, line, sentId, reason } of refused)
    warn(`${nameOfLine(nameOfInput(path), line, sentId ?? undefined)}: Left as it is. ${reason}`);
  const sentences = (count: number): string => counted(count, 'sentence');
  if (depsBehind > 0)
    warn(`DEPS falls behind HEAD and DEPREL in ${sentences(depsBehind)}. --update-deps keeps it in step.`);
  if (textBehind > 0)
    warn(`"# text" falls behind the words in ${sentences(textBehind)}. --update-text keeps it in step.`);
  if (noLongerTrees > 0)
    warn(
      `The rules leave ${sentences(noLongerTrees)} with no tree: a word has no head, or there are two roots.`,
    );
  const isWritten = write ?? out !== undefined;
  const left =
    refused.length > 0 ? `, and ${isWritten ? 'refused' : 'refuse'} ${sentences(refused.length)}` : '';
  const advice = isWritten || changed === 0 ? '' : ' Nothing was written: add --write or --out.';
  if (format === 'json' && out !== STANDARD_OUTPUT) printJson({ changed, refused });
  else warn(`${isWritten ? 'Changed' : 'Would change'} ${sentences(changed)}${left}.${advice}`);
  if (refused.length > 0) process.exitCode = REFUSED_A_SENTENCE;
}
