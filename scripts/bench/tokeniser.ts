/**
 * How well plain text is cut into words, by Unicode's rules alone and by what a treebank teaches. Each file named is
 * judged by a tokeniser that learned from the other files in its folder. docs/benchmarks/tokeniser.md has the results.
 */
import { Command } from 'commander';
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { wholeNumber } from '../../server/src/cli/options';
import { printTable } from '../../server/src/cli/output';
import { scoreAsSharedTask } from '../../server/src/compare/shared-task-scores';
import { alignAnnotations } from '../../server/src/compare/align-annotations';
import { sentencesWithWords } from '../../server/src/conllu/file';
import { metadata, type Sentence } from '../../server/src/conllu/sentence';
import { linesOfSentences } from '../../server/src/edits/plain-text';
import { freeIdsAfter } from '../../server/src/edits/sentence-ids';
import { learnTokeniser, type Tokeniser } from '../../server/src/tokeniser/tokeniser';
import { decimal } from '../../server/src/wording/figures';
import { readTreebankFile } from '../../server/src/workspace/files/treebank-file';
import { sampleSentences } from '../../server/src/workspace/jobs/sentence-sample';
import { runBenchmark } from './command-line';

/** A paragraph is cut off here, since some treebanks mark none. */
const MOST_SENTENCES_IN_PARAGRAPH = 10;

function run(paths: readonly string[], { sentences = Infinity }: { readonly sentences?: number }): void {
  const rows = paths.map((path) => {
    // No test file is ever learned from, so that settings can be chosen on dev.
    const files = readdirSync(dirname(path))
      .filter((name) => name.endsWith('.conllu') && name !== basename(path) && !name.endsWith('-test.conllu'))
      .map((name) => ({ path: join(dirname(path), name) }));
    const before = process.cpuUsage();
    const sample = sampleSentences({ key: path, name: path, scheme: undefined, files }, console.warn);
    const learned = learnTokeniser(firstOf(sample, sentences));
    const { user, system } = process.cpuUsage(before);
    const [byRule, byPrecedent] = [learnTokeniser([]), learned].map((tokeniser) => score(path, tokeniser));
    const figures = (['Words', 'Tokens', 'Sentences'] as const).flatMap((measure) =>
      [byRule, byPrecedent].map((scores) => decimal(scores[measure].f1, 2)),
    );
    return [basename(path), ...figures, decimal((user + system) / 1e6, 1)];
  });
  const headings = ['Words', 'Tokens', 'Sentences'].flatMap((measure) => [`${measure}, rules`, 'learned']);
  printTable([['F1', ...headings, 'Learning, CPU s'], ...rows]);
}

function* firstOf(sentences: Iterable<Sentence>, most: number): Generator<Sentence> {
  let count = 0;
  for (const sentence of sentences) if (count++ < most) yield sentence;
}

/** The tokeniser gets the file's running text, with a line break only between paragraphs. */
function score(path: string, tokeniser: Tokeniser): ReturnType<typeof scoreAsSharedTask> {
  const gold = readTreebankFile(path);
  const paragraphs: string[][] = [[]];
  for (const { sentence } of sentencesWithWords(gold)) {
    const isNew = sentence.comments.some(({ text }) => /^#\s*new(par|doc)\b/.test(text));
    if (isNew || paragraphs.at(-1)?.length === MOST_SENTENCES_IN_PARAGRAPH) paragraphs.push([]);
    paragraphs.at(-1)?.push(metadata(sentence, 'text') ?? '');
  }
  const sentIds = freeIdsAfter('tokenised', () => false);
  const blocks = tokeniser(paragraphs.map((texts) => texts.join(' ')).join('\n')).map(
    (tokens) => `${linesOfSentences([tokens], gold.dialect.columns, sentIds).join('\n')}\n`,
  );
  return scoreAsSharedTask(alignAnnotations(gold, { blocks, dialect: gold.dialect }));
}

runBenchmark(
  new Command('npm run bench:tokeniser --')
    .argument('<files...>', 'the test or dev file of each treebank, with a "# text" for every sentence')
    .option('--sentences <n>', 'learn from only this many', wholeNumber)
    .action(run),
);
