/** The one comparison of an open file with another file or a revision. It follows the edits of both. */
import { URI } from 'vscode-uri';
import type { ComparedFile } from '../../compare/align-sentences';
import { headingOfChange, describeTotal, type SentenceChange } from '../../compare/compare-files';
import { TOPICS } from '../../compare/describe';
import { countLineEnds } from '../../conllu/blocks';
import { otherSidesIn } from '../../conllu/conflicts';
import { readFile } from '../../conllu/file';
import {
  CHANGES_UPDATED,
  type ChangeList,
  type FileComparisonParams,
  type ListedSentence,
  type TakeOverOutcome,
} from '../../protocol/comparison';
import type { Outcome } from '../../protocol/editing';
import { grouped } from '../../wording/figures';
import { decodeTreebank, readTreebankFile } from '../../workspace/files/treebank-file';
import { OpenComparison, type SentencePair } from '../../workspace/open/open-comparison';
import type { OpenFile } from '../../workspace/open/workspace';
import { attempt, messageOf, UserError } from '../../workspace/user-error';
import type { Place } from '../places';
import { notify, type Session } from '../session';
import {
  applyChoices,
  differencesOfSentence,
  editsOfChoice,
  type ComparedSentence,
} from './compared-sentence';

/** The list is sent whole after every edit. */
const MOST_LISTED = 5000;
const TYPING_PAUSE_MS = 250;

interface Current {
  readonly params: FileComparisonParams;
  readonly file: OpenFile;
  readonly comparison: OpenComparison;
}

export class ComparedFiles {
  #current: Current | undefined;
  #starts = 0;
  #isOtherStale = false;
  #pause: NodeJS.Timeout | undefined;

  constructor(private readonly session: Session) {
    const { workspace } = session;
    const noteOther = (isOther: (uri: string) => boolean): void => {
      const other = this.#current?.params.other;
      if (!other || !('uri' in other) || !isOther(other.uri)) return;
      this.#isOtherStale = true;
      this.#updateAtPause();
    };
    workspace.on('edited', (file, changes) => {
      noteOther((uri) => uri === file.document.uri);
      if (file !== this.#current?.file) return;
      this.#current.comparison.noteEdit(changes);
      this.#updateAtPause();
    });
    workspace.on('configured', (file) => {
      if (file !== this.#current?.file) return;
      this.#current.comparison.restart();
      this.#updateAtPause();
    });
    workspace.on('closed', (file) => {
      noteOther((uri) => uri === file.document.uri);
      if (file === this.#current?.file) this.end();
    });
    workspace.on('disk', (path) => noteOther((uri) => URI.parse(uri).fsPath === path));
  }

  /** A refusal leaves the former comparison as it is. */
  async start(params: FileComparisonParams): Promise<Outcome> {
    const { workspace } = this.session;
    const file = workspace.file(params.uri);
    if (!file) return { refusal: 'The file is no longer open.' };
    const serial = ++this.#starts;
    let refusal: string | undefined;
    const other = attempt(
      () => this.#read(params),
      (message) => (refusal = message),
    );
    if (!other) return { refusal };
    const comparison = new OpenComparison(file.document, other, params.ownSide, workspace.workers);
    const { version } = file.document;
    await comparison.align();
    if (!comparison.areRelated)
      return {
        refusal: `${params.names.own} and ${params.names.other} are unrelated: they have hardly a sentence in common.`,
      };
    if (serial !== this.#starts || workspace.file(params.uri) !== file)
      return { refusal: 'The comparison was ended before it was ready.' };
    if (file.document.version !== version) comparison.restart();
    this.#current = { params, file, comparison };
    this.#updateAtPause();
    return {};
  }

  end(): void {
    this.#starts++;
    this.#current = undefined;
    notify(this.session, CHANGES_UPDATED, null);
  }

  /** Nothing while the sentences are being aligned. */
  at({ file, block }: Place, markedId: string | undefined): ComparedSentence | undefined {
    const current = this.#current;
    if (file !== current?.file || !current.comparison.pairs) return undefined;
    const index = file.document.indexAt(block.firstLine);
    const around = current.comparison.pairsAround(index).map((pair) => ({
      ...compareIn(current, pair),
      shown: pair.own.to > pair.own.from ? index - pair.own.from : -1,
    }));
    const isMarked = (each: ComparedSentence): boolean =>
      [...differencesOfSentence(each).values()].some(({ id }) => id === markedId);
    return around.find(isMarked) ?? around.find(({ shown }) => shown >= 0);
  }

  list(): Promise<ChangeList | null> {
    return this.#whenAligned(null, (_, changed) => {
      const sentences: ListedSentence[] = [];
      let count = 0;
      for (const compared of changed) {
        if (count >= MOST_LISTED) break;
        const own = compared.change[compared.ownSide];
        const first = own.firstLine;
        const differences = Array.from(differencesOfSentence(compared), ([{ topic, pattern }, view]) => ({
          ...view,
          topic,
          pattern,
        }));
        const lines = { first, last: first + countLineEnds(own.blocks.join('').trimEnd()) };
        sentences.push({
          heading: headingOfChange(compared.change),
          text: compared.change.text,
          lines,
          differences,
        });
        count += differences.length;
      }
      const limit = sentences.length < changed.length ? ` The first ${grouped(count)} are listed.` : '';
      return { total: describeTotal(changed.map(({ change }) => change)) + limit, topics: TOPICS, sentences };
    });
  }

  takeOver(ids: readonly string[], isWhole: boolean): Promise<TakeOverOutcome> {
    return this.#whenAligned<TakeOverOutcome>(
      { refusal: 'No file is being compared.' },
      ({ file }, changed) => {
        const wanted = new Set(ids);
        const results = changed.flatMap((compared) => {
          const own = [...differencesOfSentence(compared).values()].flatMap(({ id }) =>
            wanted.has(id) ? id : [],
          );
          return own.length > 0 ? editsOfChoice(compared, isWhole ? 'other' : own) : [];
        });
        return applyChoices(this.session, file, results);
      },
    );
  }

  /** No edit comes between the aligning and `use`. */
  async #whenAligned<Result>(
    otherwise: Result,
    use: (current: Current, changed: readonly ChangedSentence[]) => Result | Promise<Result>,
  ): Promise<Result> {
    while (this.#current && !this.#current.comparison.pairs) await this.#current.comparison.align();
    const current = this.#current;
    if (!current) return otherwise;
    const all = (current.comparison.pairs ?? []).map((pair) => compareIn(current, pair));
    return use(
      current,
      all.filter((each): each is ChangedSentence => each.change !== undefined),
    );
  }

  #updateAtPause(): void {
    clearTimeout(this.#pause);
    const { warn } = this.session.workspace.host;
    const update = async (): Promise<void> => {
      if (!this.#current) return;
      const { params, comparison } = this.#current;
      const other = this.#isOtherStale ? attempt(() => this.#read(params), warn) : undefined;
      this.#isOtherStale = false;
      if (other) comparison.restart(other);
      await comparison.align();
      notify(this.session, CHANGES_UPDATED, null);
    };
    this.#pause = setTimeout(
      () => void update().catch((error: unknown) => warn(messageOf(error))),
      TYPING_PAUSE_MS,
    ).unref();
  }

  #read({ other, names }: FileComparisonParams): ComparedFile {
    const open = 'uri' in other ? this.session.workspace.file(other.uri)?.document : undefined;
    const { blocks, dialect } = open
      ? { blocks: open.blocks.map(({ text }) => text), dialect: open.dialect }
      : 'uri' in other
        ? readTreebankFile(URI.parse(other.uri).fsPath)
        : readFile(decodeTreebank(Buffer.from(other.content, 'base64'), names.other).text);
    if (blocks.some((block) => otherSidesIn(block).ranges.length > 0))
      throw new UserError(`${names.other} has a merge conflict, so it cannot be compared with.`);
    return { blocks, dialect };
  }
}

type SentenceInFile = Omit<ComparedSentence, 'shown'>;
type ChangedSentence = SentenceInFile & { readonly change: SentenceChange };

function compareIn({ params: { names, ownSide }, comparison }: Current, pair: SentencePair): SentenceInFile {
  const change = comparison.changeOf(pair);
  const { from, to } = pair.other;
  // Several sentences that only the own file has can stand at one place of the other.
  const idPrefix = change && (from < to ? `${from} ` : `${from} ${change.sentId ?? change.text} `);
  return { source: 'file', names, ownSide, change, idPrefix };
}
