/** The sizes of train, dev and test, and the sentences that they share. */
import { isFilled } from '../../conllu/row';
import type { PlacedSentence } from '../../conllu/file';
import { metadata } from '../../conllu/sentence';
import { detached } from '../../conllu/split';
import { counted, grouped } from '../../wording/figures';
import { quote } from '../../wording/forms';
import {
  SPLITS,
  totalIn,
  type DataFile,
  type ReleaseProblem,
  type Repository,
  type Split,
} from './repository';

const SMALLEST_TREEBANK = { sentences: 20, words: 100 };
/** Test should have so many words once the treebank has, train once it has twice as many, and dev at three times. */
const SPLIT_WORDS = 10_000;
/** Dev should have a tenth of what is not test, and UD's check asks for no more than this. */
const MOST_DEV_WORDS_ASKED = 9_000;

/** The treebanks whose smaller split UD has approved, as of release 2.18. */
const APPROVED: Readonly<Record<Split, RegExp>> = {
  train: namesPattern('.+-ParTUT .+-PUD(LUW)? Akkadian-RIAO French-FQB German-LIT Old_East_Slavic-Birchbark'),
  dev: namesPattern('.+-ParTUT .+-PUD(LUW)? English-Atis German-LIT Turkish-Atis Turkish-Penn'),
  test: namesPattern(`
    .+-ParTUT Armenian-ArmTDP English-Atis English-ESL English-ESLSpok English-GUMReddit Faroese-FarPaHC
    French-ParisStories French-Rhapsodie French-Spoken Hebrew-IAHLTknesset Hindi_English-HIENCS Italian-TWITTIRO
    Maghrebi_Arabic_French-Arabizi Pomak-Philotis Sanskrit-Vedic Scottish_Gaelic-ARCOSG Thai-TUD Turkish-Atis
    Turkish-FrameNet Turkish-Penn`),
};

export function summariseDataFile(name: string, split: Split, all: Iterable<PlacedSentence>): DataFile {
  const file = {
    name,
    split,
    sentences: 0,
    words: 0,
    lemmas: 0,
    collections: new Set<string>(),
    lineOfText: new Map<string, number>(),
  };
  for (const { sentence, firstLine } of all) {
    const { words } = sentence;
    if (words.length === 0) continue;
    file.sentences++;
    file.words += words.length;
    file.lemmas += words.filter(({ lemma }) => isFilled(lemma)).length;
    const collection = /^[a-z]+/.exec(metadata(sentence, 'parallel_id') ?? '');
    if (collection) file.collections.add(collection[0]);
    const text = words.map(({ form }) => form).join(' ');
    // A treebank that may not distribute its text has `_` for every form.
    if (words.some(({ form }) => isFilled(form)) && !file.lineOfText.has(text))
      file.lineOfText.set(detached(text), firstLine);
  }
  return file;
}

export function* checkSplits({ name, prefix, data }: Repository): Generator<ReleaseProblem> {
  const [train, dev, test] = SPLITS.map((split) => data.filter((file) => file.split === split));
  if (test.length === 0)
    yield {
      code: 'missing-split',
      message: `There is no ${prefix}test.conllu. Every treebank needs a test file.`,
    };
  else if (totalIn(test, 'words') === 0)
    yield { entry: test[0].name, code: 'missing-split', message: 'The test file has no words.' };
  if (dev.length > 0 && train.length === 0)
    yield { code: 'missing-split', message: `There is a dev file, but no ${prefix}train.conllu.` };
  const [sentences, words] = [totalIn(data, 'sentences'), totalIn(data, 'words')];
  if (sentences < SMALLEST_TREEBANK.sentences || words < SMALLEST_TREEBANK.words) {
    const message = `The treebank has ${counted(sentences, 'sentence')} and ${counted(words, 'word')}. A release needs ${SMALLEST_TREEBANK.sentences} and ${SMALLEST_TREEBANK.words}.`;
    yield { code: 'treebank-size', message };
  }

  const advised = {
    test: words > SPLIT_WORDS ? SPLIT_WORDS : 0,
    train: words > 2 * SPLIT_WORDS ? SPLIT_WORDS : 0,
    dev:
      words > 3 * SPLIT_WORDS
        ? Math.min(Math.round((words - totalIn(test, 'words')) / 10), MOST_DEV_WORDS_ASKED)
        : 0,
  };
  for (const split of SPLITS) {
    const files = { train, dev, test }[split];
    const size = totalIn(files, 'words');
    if (size >= advised[split] || APPROVED[split].test(name)) continue;
    const message = `Of ${grouped(words)} words, ${split} has ${grouped(size)}. UD advises at least ${grouped(advised[split])}, and its own check takes fewer only once the release team has agreed.`;
    yield { entry: files.at(0)?.name, code: 'split-size', severity: 'warning', message };
  }
}

/** A shared sentence is reported in the later split, once for each file that has it too. */
export function* checkOverlap({ data }: Repository): Generator<ReleaseProblem> {
  for (const [index, file] of data.entries()) {
    for (const earlier of data.slice(0, index).filter(({ split }) => split !== file.split)) {
      const shared = [...file.lineOfText].filter(([text]) => earlier.lineOfText.has(text));
      const total = shared.length > 1 ? ` The two files share ${counted(shared.length, 'sentence')}.` : '';
      for (const [text, line] of shared) {
        const message = `${quote(text)} is also in ${earlier.name}, on line ${(earlier.lineOfText.get(text) ?? 0) + 1}.${total}`;
        yield { entry: file.name, line, code: 'sentence-overlap', severity: 'warning', message };
      }
    }
  }
}

function namesPattern(names: string): RegExp {
  return new RegExp(`^UD_(?:${names.trim().split(/\s+/).join('|')})$`);
}
