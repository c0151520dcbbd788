/** Which files a repository has, and what they are called. */
import { splitLines } from '../../conllu/blocks';
import { SPLITS, type ReleaseProblem, type Repository, type Split } from './repository';

export const README_NAMES = ['README.txt', 'README.md'];
export const DOCUMENT_NAMES = [...README_NAMES, 'LICENSE.txt', 'CONTRIBUTING.md'];

const REPOSITORY_NAME = /^UD_[A-Za-z_]+-([A-Za-z]+)$/;
const TOLERATED = ['.git', '.gitignore', '.gitattributes', '.travis.yml', 'not-to-release', 'stats.xml'];
/** Of the text that UD writes into every new repository. */
const CONTRIBUTING_SHA256 = '042512241e1d9db521e7ca59f727b9a37c4b5bad12067d29ee29a3cc5606580b';
/** UD lets these cut their train file into parts, for GitHub's limit on size. */
const WITH_TRAIN_IN_PARTS = /^UD_(?:Czech-PDTC|German-HDT|Russian-(?:SynTagRus|Taiga))$/;
/** UD lets these have a program that adds the text, which they may not distribute. */
const WITH_TEXT_PROGRAM =
  /^UD_(?:Arabic-NYUAD|English-(?:ESL|GUMReddit)|Hindi_English-HIENCS|Japanese-(?:KTC|BCCWJ(?:LUW)?))$/;
const TEXT_PROGRAM = /^(?:merge|get_text\.py$|crawl_tweets\.py$)/;

/** The language's code is taken from the data files, the test file first, and the rest from the folder's name. */
export function prefixFor(folderName: string, entries: readonly string[]): string {
  const named = entries.flatMap((entry) => {
    const match = /^([a-z]{2,3})_([a-z]+)-ud-(train|dev|test)/.exec(entry);
    return match ? { language: match[1], treebank: match[2], split: match[3] } : [];
  });
  const folderPart = REPOSITORY_NAME.exec(folderName)?.[1].toLowerCase();
  const alike = (file: (typeof named)[number]): number =>
    2 *
      named.filter(({ language, treebank }) => language === file.language && treebank === file.treebank)
        .length +
    Number(file.split === 'test');
  const usual = named.toSorted((a, b) => alike(b) - alike(a)).at(0);
  return `${usual?.language ?? 'xx'}_${folderPart ?? usual?.treebank ?? 'name'}-ud-`;
}

/** Nothing unless the entry has the name of one of the repository's data files. */
export function splitOf(
  entry: string,
  { name, prefix }: Pick<Repository, 'name' | 'prefix'>,
): Split | undefined {
  const whole = WITH_TRAIN_IN_PARTS.test(name) ? entry.replace(/(?<=-ud-train)-[-a-z\d]+/, '') : entry;
  return SPLITS.find((split) => whole === `${prefix}${split}.conllu`);
}

export function* checkRepositoryFiles(repository: Repository): Generator<ReleaseProblem> {
  const { name, entries, documents } = repository;
  if (!REPOSITORY_NAME.test(name)) {
    const message =
      'At UD the repository must be named like UD_Latin-Perseus. This folder is not, so the treebank’s name is taken from its files.';
    yield { code: 'folder-name', severity: 'warning', message };
  }
  const readmes = README_NAMES.filter((each) => documents.has(each));
  if (readmes.length === 0) yield { code: 'missing-readme', message: 'There is no README.md or README.txt.' };
  if (readmes.length > 1)
    yield { entry: 'README.txt', code: 'extra-file', message: 'There is a README.md too. Keep one of them.' };
  if (!documents.has('LICENSE.txt')) yield { code: 'missing-license', message: 'There is no LICENSE.txt.' };
  const contributing = documents.get('CONTRIBUTING.md');
  if (contributing?.sha256 !== CONTRIBUTING_SHA256) {
    const fault = contributing
      ? 'This is not the text that UD prescribes now.'
      : 'There is no CONTRIBUTING.md.';
    const message = `${fault} Copy the file from the dev branch of another UD treebank.`;
    yield { entry: contributing && 'CONTRIBUTING.md', code: 'contributing-file', message };
  }
  for (const [entry, { text }] of documents) {
    if (!text.includes('\r')) continue;
    const line = splitLines(text.slice(0, text.indexOf('\r'))).length - 1;
    yield {
      entry,
      line,
      code: 'non-unix-newline',
      message: 'This line ends in CR or CRLF. UD takes only LF.',
    };
  }
  for (const entry of entries) if (!isExpected(entry, repository)) yield extraFile(entry, repository);
}

function isExpected(entry: string, repository: Repository): boolean {
  return (
    repository.documents.has(entry) ||
    TOLERATED.includes(entry.replace(/\/$/, '')) ||
    splitOf(entry, repository) !== undefined ||
    (WITH_TEXT_PROGRAM.test(repository.name) && TEXT_PROGRAM.test(entry))
  );
}

function extraFile(entry: string, { prefix }: Repository): ReleaseProblem {
  const code = 'extra-file';
  // An error here would fail the very workflow that runs this check.
  if (entry === '.github/')
    return {
      entry,
      code,
      severity: 'warning',
      message: 'UD’s own check refuses this folder. Keep it off the dev branch of UD’s repository.',
    };
  const rightName = DOCUMENT_NAMES.findLast((name) => stemOf(name) === stemOf(entry));
  const advice = entry.endsWith('.conllu')
    ? `The data files are ${prefix}train.conllu, -dev.conllu and -test.conllu. Move others into not-to-release/.`
    : rightName
      ? `UD’s name for it is ${rightName}.`
      : `Move it into not-to-release/${entry.startsWith('.') ? ', or keep it out of git' : ''}.`;
  return {
    entry,
    code,
    message: `A release cannot hold this ${entry.endsWith('/') ? 'folder' : 'file'}. ${advice}`,
  };
}

function stemOf(name: string): string {
  return name
    .replace(/\.\w+$/, '')
    .toUpperCase()
    .replace('LICENCE', 'LICENSE');
}
