/** The outline and the folds: documents, and the sentences in them. */
import { setTimeout as pause } from 'node:timers/promises';
import {
  LSPErrorCodes,
  ResponseError,
  SymbolKind,
  type CancellationToken,
  type DocumentSymbol,
  type FoldingRange,
  type Range,
} from 'vscode-languageserver/node';
import type { Block } from '../../workspace/open/document';
import type { ServerFeature } from '../session';
import { headingAt } from './headings';

interface Section {
  readonly name: string;
  readonly detail?: string;
  readonly kind: SymbolKind;
  readonly firstLine: number;
  readonly lastLine: number;
  /** The line that stands for it, in the editor's sticky scroll for one. */
  readonly titleLine: number;
  readonly children: readonly Section[];
}

/** Editors ask after every edit. For a file of more sentences than this, the answer waits for a pause in typing. */
const MAX_BLOCKS_AT_ONCE = 200;
const PAUSE_MS = 1000;
/** VS Code folds no more regions than this, and a longer outline is slow to show. */
const MAX_SECTIONS = 5000;
/** Past that limit, a file with no documents is listed in runs of so many sentences. */
const RUN_LENGTH = 100;
const MAX_DETAIL_CHARACTERS = 80;
/** LSP clamps a position to the end of its line. */
const END_OF_LINE = 100_000;

export const serveOutline: ServerFeature = ({ connection, workspace, capabilities }) => {
  const editedAt = new WeakMap<object, number>();
  workspace.on('edited', ({ document }) => editedAt.set(document, performance.now()));

  const sectionsIn = async (uri: string, token: CancellationToken): Promise<Section[]> => {
    const document = workspace.file(uri)?.document;
    if (!document) return [];
    const { version, blocks } = document;
    const wait = (editedAt.get(document) ?? -Infinity) + PAUSE_MS - performance.now();
    if (blocks.length > MAX_BLOCKS_AT_ONCE && wait > 0) await pause(wait);
    if (token.isCancellationRequested || document.version !== version) {
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The file has changed.');
    }
    return sectionsOf(blocks);
  };

  connection.onDocumentSymbol(async ({ textDocument: { uri } }, token) => {
    const sections = await sectionsIn(uri, token);
    if (capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport)
      return sections.map(symbolOf);
    return flattened(sections).map((section) => {
      const { name, kind, range } = symbolOf(section);
      return { name, kind, location: { uri, range } };
    });
  });
  connection.onFoldingRanges(async ({ textDocument }, token) =>
    flattened(await sectionsIn(textDocument.uri, token))
      .map(({ titleLine, lastLine }): FoldingRange => ({ startLine: titleLine, endLine: lastLine }))
      .filter(({ startLine, endLine }) => endLine > startLine),
  );
  return { documentSymbolProvider: true, foldingRangeProvider: true };
};

function sectionsOf(allBlocks: readonly Block[]): Section[] {
  const blocks = allBlocks.filter((block) => headingAt(block).lastLine >= 0);
  const starts = blocks.flatMap((block, index) => (headingAt(block).newDocument ? [index] : []));
  const listsSentences = blocks.length + starts.length <= MAX_SECTIONS;
  const sentences = (from: number, to: number): Section[] =>
    listsSentences ? blocks.slice(from, to).map((block, index) => sentenceSection(block, from + index)) : [];
  const hasRuns = !listsSentences && (starts.length < 2 || starts.length > MAX_SECTIONS);
  const bounds = hasRuns ? [...blocks.keys()].filter((index) => index % RUN_LENGTH === 0) : starts;
  const groups = bounds.map((from, index): Section => {
    const to = bounds.at(index + 1) ?? blocks.length;
    const [first, last] = [from, to - 1].map((at) => sentenceSection(blocks[at], at));
    const { newDocument } = headingAt(blocks[from]);
    return {
      name: hasRuns ? `${first.name} to ${last.name}` : newDocument?.value || `Document ${index + 1}`,
      kind: SymbolKind.Namespace,
      firstLine: first.firstLine,
      lastLine: last.lastLine,
      titleLine: first.firstLine + (newDocument?.line ?? 0),
      children: sentences(from, to),
    };
  });
  return [...sentences(0, bounds.at(0) ?? blocks.length), ...groups];
}

/** Its title is its text, which a folded sentence then still shows. */
function sentenceSection(block: Block, index: number): Section {
  const { sentId, text, lastLine } = headingAt(block);
  return {
    name: sentId?.value || `Sentence ${index + 1}`,
    detail: text?.value.slice(0, MAX_DETAIL_CHARACTERS),
    kind: SymbolKind.String,
    firstLine: block.firstLine,
    lastLine: block.firstLine + lastLine,
    titleLine: block.firstLine + ((text ?? sentId)?.line ?? 0),
    children: [],
  };
}

function symbolOf({ name, detail, kind, firstLine, lastLine, titleLine, children }: Section): DocumentSymbol {
  const lines = (first: number, last: number): Range => ({
    start: { line: first, character: 0 },
    end: { line: last, character: END_OF_LINE },
  });
  const [range, selectionRange] = [lines(firstLine, lastLine), lines(titleLine, titleLine)];
  return { name, detail, kind, range, selectionRange, children: children.map(symbolOf) };
}

function flattened(sections: readonly Section[]): Section[] {
  return sections.flatMap((section) => [section, ...section.children]);
}
