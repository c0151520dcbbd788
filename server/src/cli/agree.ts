import { Command } from 'commander';
import { annotatorsIn, measureAgreement, type Agreement } from '../compare/agreement';
import { counted, decimal, grouped, percent } from '../wording/figures';
import { isolate } from '../wording/forms';
import { listOf } from '../wording/lists';
import { UserError } from '../workspace/user-error';
import { readAnnotations, refuseMergeConflict, unrelatedFiles } from './compared-files';
import { examples, formatOption } from './options';
import { print, printJson, printTable, warn } from './output';
import { nameOfInput } from './read-trees';

export const agreeCommand = new Command('agree')
  .argument('<file...>', 'a file for each annotator, or one in which a sentence has several user_ids')
  .addOption(formatOption('json'))
  .addHelpText(
    'after',
    examples('stemma agree first.conllu second.conllu', 'stemma agree arborator-export.conllu'),
  )
  .action((paths: string[], { format }: { format: string }) => {
    const files = readAnnotations(paths);
    files.forEach((file, index) => refuseMergeConflict(file, paths[index]));
    const annotators = annotatorsIn(
      files.map((file, index) => ({ ...file, name: nameOfInput(paths[index]) })),
    );
    if (annotators.length < 2)
      throw new UserError(`Name a second file: no sent_id in ${annotators[0].name} has several user_ids.`);
    const agreement = measureAgreement(annotators);
    if (agreement.pairs.length === 0) throw unrelatedFiles(annotators[0].name, annotators[1].name);
    if (format === 'json') printJson(agreement);
    else printAgreement(agreement);
    warnOfOmissions(
      agreement,
      annotators.map(({ name }) => name),
    );
  });

function printAgreement({ words, columns, uas, las, pairs }: Agreement): void {
  const figure = (value: number | null, digits: number): string =>
    value === null ? '-' : decimal(value, digits);
  const annotators = new Set(pairs.flatMap((pair) => pair.annotators));
  print(`${listOf([...annotators], 'and')} on ${counted(words, 'word')}\n`);
  printTable([
    ['', 'Agreement', 'Kappa'],
    ...Object.entries(columns).map(([column, { agreement, kappa }]) => [
      column,
      agreement === null ? '-' : percent(agreement, 2),
      figure(kappa, 3),
    ]),
    ...Object.entries({ 'Head (UAS)': uas, 'Head and relation (LAS)': las }).map(([name, score]) => [
      name,
      score === null ? '-' : percent(score / 100, 2),
      '',
    ]),
  ]);
  if (pairs.length > 1) {
    print('');
    printTable([
      ['Annotators', 'Sentences', 'Words', 'UAS', 'LAS'],
      ...pairs.map((pair) => [
        pair.annotators.join(' and '),
        grouped(pair.sentences),
        grouped(pair.words),
        figure(pair.uas, 2),
        figure(pair.las, 2),
      ]),
    ]);
  }
  for (const [column, { disagreements }] of Object.entries(columns)) {
    if (disagreements.length === 0) continue;
    const width = grouped(disagreements[0].count).length + 2;
    print(`\nCommonest disagreements in ${column}`);
    for (const { values, count } of disagreements)
      print(`${grouped(count).padStart(width)} × ${values.map(isolate).join(' or ')}`);
  }
}

function warnOfOmissions({ pairs }: Agreement, names: readonly string[]): void {
  for (const name of names)
    if (!pairs.some(({ annotators }) => annotators.includes(name)))
      warn(`Left out ${name}, who shares no sentence with the others.`);
  for (const { annotators, unalignedWords, unfinishedWords } of pairs) {
    const both = annotators.join(' and ');
    if (unalignedWords > 0)
      warn(`Left out ${counted(unalignedWords, 'word')} that ${both} tokenise differently.`);
    if (unfinishedWords > 0)
      warn(
        `Left out of UAS and LAS: ${counted(unfinishedWords, 'word')} that ${both} have not both attached.`,
      );
  }
}
