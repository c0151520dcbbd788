import { Command, InvalidArgumentError, Option } from 'commander';
import { defaultContext } from '../checks/context';
import { sentencesOf, type BlockSource } from '../conllu/file';
import { metadata, type Sentence } from '../conllu/sentence';
import type { TreeOptions } from '../drawing/arcs';
import { drawFigure } from '../drawing/figures';
import type { LayOut } from '../drawing/poset';
import { serialiseSvg } from '../drawing/serialise';
import { estimateTextWidth } from '../drawing/text';
import { writeTikz } from '../drawing/tikz';
import { linearize } from '../order/linearizer';
import { DEFAULT_PREFERENCES, FIGURES, type Figure } from '../protocol/panel';
import {
  MOST_WORDS_ORDERED,
  SHOWN_COLUMNS,
  shownColumnsIn,
  isMiscColumn,
  type SentenceView,
  type ShownColumn,
} from '../protocol/sentence-view';
import type { Tree } from '../tree/tree';
import { viewSentence } from '../views/sentence-view';
import type { OrderSources } from '../views/word-order-view';
import { counted } from '../wording/figures';
import { listOf } from '../wording/lists';
import { readTreebankFile } from '../workspace/files/treebank-file';
import { isTreebankName } from '../workspace/files/treebank-paths';
import { UserError } from '../workspace/user-error';
import { chooseModel, languageOption, modelOption, type ModelOptions } from './choose-model';
import { examples } from './options';
import { printDocument, warn } from './output';
import { noTreesIn } from './read-trees';

interface DrawOptions extends ModelOptions {
  readonly sentence?: string;
  readonly figure: Figure;
  readonly format?: 'svg' | 'latex';
  readonly columns: readonly ShownColumn[];
  readonly enhanced?: boolean;
  readonly out?: string;
}

const COLUMN_NAMES = `${SHOWN_COLUMNS.join(', ')}, and MISC:Gloss or any other key of MISC`;

export const drawCommand = new Command('draw')
  .argument('<file>', 'a treebank file, or - for standard input')
  .option('--sentence <sentence>', 'its sent_id, or its number in the file (default: the first)')
  .addOption(new Option('--figure <figure>', 'what to draw').choices(FIGURES).default('arcs'))
  .addOption(new Option('--format <format>', 'svg, unless --out ends in .tex').choices(['svg', 'latex']))
  .addOption(
    new Option('--columns <columns>', `what shows under the words: "none", or some of ${COLUMN_NAMES}`)
      .argParser(readColumnList)
      .default(DEFAULT_PREFERENCES.columns, DEFAULT_PREFERENCES.columns.join(',')),
  )
  .option('--enhanced', 'draw the enhanced dependencies below the words')
  .addOption(modelOption())
  .addOption(languageOption())
  .addHelpText(
    'after',
    examples(
      'stemma draw la_perseus-ud-test.conllu --sentence 12 --figure poset --out poset.svg',
      'stemma draw en_ewt-ud-dev.conllu --columns LEMMA,UPOS --out tree.tex',
    ),
  )
  .action(draw);

async function draw(path: string, options: DrawOptions): Promise<void> {
  const { figure, columns, enhanced = false } = options;
  const isLatex = formatOf(options) === 'latex';
  if (isLatex && figure !== 'arcs')
    throw new UserError(`Only the arcs can be LaTeX. Draw the ${figure} as SVG.`);
  const file = readTreebankFile(path);
  const sentence = findSentence(file, options.sentence, path);
  const context = defaultContext(file.dialect);

  let view = viewSentence(sentence, context);
  const needsOrder = figure === 'orders' || figure === 'poset';
  const cause = view.problems.map(({ message }) => message).join(' ');
  if (view.nodes.length === 0 || (needsOrder && cause))
    throw new UserError(`The sentence cannot be drawn so. ${cause}`);
  if (cause) warn(`The sentence is no tree, and is drawn as far as it goes. ${cause}`);
  for (const column of columns.filter(isMiscColumn))
    if (!view.nodes.some(({ cells }) => column in cells)) warn(`No word of the sentence has ${column}.`);
  if (needsOrder) {
    const model = await chooseModel(path, file.blocks, options);
    const orders = (tree: Tree): OrderSources => ({
      linearizations: [{ method: model.method, linearization: linearize(model.linearizerFor(tree), tree) }],
    });
    view = viewSentence(sentence, context, { orders });
  }

  const treeOptions = { columns, showsEnhanced: enhanced };
  const content = isLatex ? writeTikz(view, treeOptions) : await drawSvg(figure, view, treeOptions);
  printDocument(`${content.trimEnd()}\n`);
}

/** `--format`, or else what the ending of `--out` asks for. */
function formatOf({ format, out = '' }: DrawOptions): 'svg' | 'latex' {
  if (/\.png$/i.test(out))
    throw new UserError('The command draws SVG and LaTeX. The panel also exports PNG.');
  if (isTreebankName(out))
    throw new UserError(`${out} is named as a treebank, so no figure is written there.`);
  return format ?? (/\.tex$/i.test(out) ? 'latex' : 'svg');
}

async function drawSvg(figure: Figure, view: SentenceView, options: TreeOptions): Promise<string> {
  const layOut: LayOut = async (graph) => {
    const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
    return new Elk().layout(graph);
  };
  const drawing = await drawFigure(figure, view, options, { measure: estimateTextWidth, layOut });
  if (!drawing) throw new UserError(`Word order is drawn for at most ${MOST_WORDS_ORDERED} words.`);
  return serialiseSvg(drawing);
}

/** A sent_id goes before a number, since many sent_ids are numbers. */
function findSentence(file: BlockSource, wanted: string | undefined, path: string): Sentence {
  if (file.dialect.otherFormat !== undefined) throw noTreesIn([path], 0, [file.dialect]);
  const named = new Map<number, Sentence>();
  let count = 0;
  let numbered: Sentence | undefined;
  for (const { sentence } of sentencesOf(file)) {
    if (sentence.words.length === 0) continue;
    if (wanted === undefined) return sentence;
    if (String(++count) === wanted) numbered = sentence;
    if (metadata(sentence, 'sent_id') === wanted) named.set(count, sentence);
  }
  if (named.size > 1) {
    warn(
      `${counted(named.size, 'sentence')} have this sent_id: numbers ${listOf([...named.keys()], 'and')}. The first is drawn.`,
    );
  }
  const first = named.values().next().value;
  if (first) return first;
  if (numbered) return numbered;
  if (count === 0) throw new UserError(`There is no CoNLL-U sentence in ${path}.`);
  throw new UserError(
    `${path} has ${counted(count, 'sentence')}, and none has the sent_id or number "${wanted ?? ''}".`,
  );
}

function readColumnList(text: string): ShownColumn[] {
  // A key of MISC keeps its letter case.
  const names = text.split(/\s*,\s*/).map((name) => name.replace(/^[^:]*/, (column) => column.toUpperCase()));
  if (names.join() === 'NONE') return [];
  const columns = shownColumnsIn(names);
  if (columns.length < new Set(names).size)
    throw new InvalidArgumentError(`The columns are ${COLUMN_NAMES}.`);
  return columns;
}
