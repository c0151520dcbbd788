import { Command, Option } from 'commander';
import { splitLines } from '../conllu/blocks';
import { parseAttributes } from '../conllu/cell-lists';
import { sentencesOf } from '../conllu/file';
import { metadata, readSentence } from '../conllu/sentence';
import { isRefusal } from '../edits/result';
import { applyEdits } from '../edits/text-edit';
import { COLUMN_READERS, nameInCells } from '../grew/features';
import { graphOf } from '../grew/graph';
import { Inventory } from '../grew/inventory';
import { MAX_REWRITE_STEPS } from '../grew/limits';
import { rewriteSentence } from '../grew/rewrite';
import type { RuleFile } from '../grew/rule-file';
import { compileStrategy, type Strategy } from '../grew/strategy';
import { isUdFeature } from '../grew/ud-features';
import type { WriteOptions } from '../grew/write-back';
import { treeOf } from '../tree/graph';
import { counted } from '../wording/figures';
import { checkWritable, changeStampOf, writeAtomically } from '../workspace/files/disk';
import { encodeWithFixes } from '../workspace/files/fix-storage';
import { loadRuleFile } from '../workspace/files/rule-files';
import { readTreebankFile, type TreebankFile } from '../workspace/files/treebank-file';
import { findTreebankFiles, STANDARD_INPUT } from '../workspace/files/treebank-paths';
import { UserError } from '../workspace/user-error';
import { compiled, nameOfLine, nameOfSentence, mapSentences, warnOfUnknownNames } from './run-grew';
import { examples, formatOption } from './options';
import { print, printDocument, printJson, warn } from './output';
import { checkOutputPath } from './output-guard';
import { noTreesIn } from './read-trees';
import { tuneForShortRun } from './short-run';

interface Options {
  readonly rules: string;
  readonly strategy?: string;
  readonly write?: true;
  readonly out?: string;
  readonly updateDeps?: true;
  readonly updateText?: true;
  readonly format: string;
}

interface Input extends TreebankFile {
  readonly path: string;
  /** From before the file was read. */
  readonly stamp: string | undefined;
}

interface Tally {
  sentences: number;
  changed: number;
  depsBehind: number;
  textBehind: number;
  noLongerTrees: number;
  pastLimit: number;
  readonly refused: { path: string; line: number; sentId: string | null; reason: string }[];
}

const REFUSED_A_SENTENCE = 1;
const DEFAULT_STRATEGY = 'main';
const STANDARD_OUTPUT = '-';
/** Rules that run into a limit this often are wrong, and would take hours over a whole treebank. */
const MAX_SENTENCES_PAST_LIMIT = 10;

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
    const rules = compiled(options.rules, () => loadRuleFile(options.rules));
    const strategy = strategyOf(rules, options);
    const inputs = readInputs(paths, options, command);
    const inFeats = writtenFeaturesInFeats(rules, inputs);
    const writing = {
      isInFeats: (name: string) => inFeats.has(name),
      updatesDeps: options.updateDeps,
      updatesText: options.updateText,
    };
    const showsChanges = options.format === 'text' && !options.write && options.out === undefined;
    const tally: Tally = {
      sentences: 0,
      changed: 0,
      depsBehind: 0,
      textBehind: 0,
      noLongerTrees: 0,
      pastLimit: 0,
      refused: [],
    };
    const outputs = inputs.map((input) =>
      rewriteFile(input, strategy, { ...writing, scheme: input.dialect.scheme }, tally, showsChanges),
    );
    if (tally.sentences === 0 && tally.refused.length === 0) throw noTreesIn(paths, 0);
    save(inputs, outputs, options);
    if (tally.changed === 0 && tally.refused.length === 0)
      warnOfUnknownNames(inventoryOf(inputs).unknownNames(rules.mentions), options.rules);
    report(tally, options);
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

function readInputs(paths: readonly string[], { write, out }: Options, command: Command): Input[] {
  const found = findTreebankFiles(paths);
  if (write && found.includes(STANDARD_INPUT))
    throw new UserError('--write cannot change standard input. Use --out.');
  if (out !== undefined && found.length > 1)
    throw new UserError(`--out takes one input, and there are ${found.length}. Use --write.`);
  if (out !== undefined && out !== STANDARD_OUTPUT) checkOutputPath(out, command);
  return found.map((path) => ({ path, stamp: write && changeStampOf(path), ...readTreebankFile(path) }));
}

/** Of the features that the commands write and that are not UD's, those that some word has in FEATS. */
function writtenFeaturesInFeats({ mentions }: RuleFile, inputs: readonly Input[]): Set<string> {
  const written = new Set(
    mentions.filter(({ kind, isWritten }) => kind === 'feature' && isWritten).map(({ text }) => text),
  );
  const isInFeats = (name: string): boolean =>
    inputs.some(({ blocks, dialect }) =>
      blocks.some(
        (block) =>
          block.includes(`${name}=`) &&
          readSentence(block, dialect.columns).rows.some(({ feats }) =>
            parseAttributes(feats).some((item) => item.name === name),
          ),
      ),
    );
  return new Set(
    [...written].filter(
      (name) => !COLUMN_READERS.has(name) && !isUdFeature(nameInCells(name)) && isInFeats(nameInCells(name)),
    ),
  );
}

/** Returns the file's blocks, with the rewritten ones replaced. */
function rewriteFile(
  input: Input,
  strategy: Strategy,
  options: WriteOptions,
  tally: Tally,
  showsChanges: boolean,
): string[] {
  const { path, dialect } = input;
  const results = mapSentences(path, input, MAX_REWRITE_STEPS, (placed, budget) => {
    const { sentence, firstLine } = placed;
    const result = rewriteSentence(sentence, strategy, options, budget);
    if (sentence.words.length > 0) tally.sentences++;
    if (isRefusal(result)) {
      if (result.isPastLimit && ++tally.pastLimit >= MAX_SENTENCES_PAST_LIMIT)
        throw new UserError(
          `${nameOfSentence(path, placed)}: ${result.refusal} Stopped after ${tally.pastLimit} such sentences, and wrote nothing.`,
        );
      tally.refused.push({
        path,
        line: firstLine + 1,
        sentId: metadata(sentence, 'sent_id') ?? null,
        reason: result.refusal,
      });

      return { text: sentence.text };
    }
    const text = result.edits.length === 0 ? sentence.text : applyEdits(sentence.text, result.edits);
    if (text === sentence.text) return { text };
    tally.changed++;
    tally.depsBehind += Number(result.isDepsBehind);
    tally.textBehind += Number(result.isTextBehind);
    if (treeOf(sentence, dialect.scheme) && !treeOf(readSentence(text, dialect.columns), dialect.scheme))
      tally.noLongerTrees++;
    return {
      text,
      shown: showsChanges && [nameOfSentence(path, placed), ...changedLines(sentence.text, text), ''],
    };
  });
  // Printing waits for whoever reads the output, so it must not count against the time limit.
  return Array.from(results, ({ text, shown }) => {
    if (shown) print(shown.join('\n'));
    return text;
  });
}

function changedLines(before: string, after: string): string[] {
  const [old, now] = [splitLines(before), splitLines(after)];
  if (old.length === now.length)
    return old.flatMap((line, index) => (line === now[index] ? [] : [`- ${line}`, `+ ${now[index]}`]));
  return [
    ...old.filter((line) => !now.includes(line)).map((line) => `- ${line}`),
    ...now.filter((line) => !old.includes(line)).map((line) => `+ ${line}`),
  ];
}

/** Each file keeps its encoding. No file is written until all are known to be writable and as they were read. */
function save(
  inputs: readonly Input[],
  outputs: readonly (readonly string[])[],
  { write, out }: Options,
): void {
  const bytesOf = (index: number): Uint8Array =>
    encodeWithFixes(outputs[index].join(''), inputs[index].storage, []);
  if (out === STANDARD_OUTPUT) printDocument(outputs[0].join(''));
  else if (out !== undefined) writeAtomically(out, bytesOf(0));
  if (!write) return;
  const changed = [...inputs.entries()].filter(([index, { blocks }]) =>
    blocks.some((block, at) => block !== outputs[index][at]),
  );
  for (const [, { path, stamp }] of changed) {
    checkWritable(path);
    if (changeStampOf(path) !== stamp)
      throw new UserError(`Will not write over ${path}: it changed while it was being rewritten.`);
  }
  for (const [index, { path }] of changed) writeAtomically(path, bytesOf(index));
}

function inventoryOf(inputs: readonly Input[]): Inventory {
  const inventory = new Inventory();
  for (const input of inputs) {
    for (const { sentence } of sentencesOf(input)) {
      const graph = graphOf(sentence);
      if (graph) inventory.add(graph);
    }
  }
  return inventory;
}

function report(
  { changed, refused, depsBehind, textBehind, noLongerTrees }: Tally,
  { format, write, out }: Options,
): void {
  for (const { path, line, sentId, reason } of refused)
    warn(`${nameOfLine(path, line, sentId ?? undefined)}: Left as it is. ${reason}`);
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
