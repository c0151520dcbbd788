/** The commands that open the Search view: on a request, or on words to find others like. */
import * as vscode from 'vscode';
import { MAX_SENTENCE_LINES } from '../../../server/src/conllu/limits';
import {
  EXAMPLE_AT,
  FIND_SIMILAR,
  SEARCH_PRECEDENTS,
  SHOW_SEARCH,
  type ExampleParams,
  type ExampleSubject,
  type SearchPageState,
  type ShowSearchParams,
} from '../../../server/src/protocol/search';
import { givenLine, treebankEditor } from '../documents';
import { cellAt } from '../editing/cells';
import type { Feature } from '../feature';
import { SearchView } from './search-view';

/** The id under which the view's place and size are stored. */
const VIEW = 'stemma.searchView';
/** Another id of `SHOW_SEARCH`, which version 0.1 had and key bindings may name. */
const RELEASED_SHOW_SEARCH = 'stemma.showExamples';

export const registerSearch: Feature = (server, { extensionUri }) => {
  let current: SearchView | undefined;
  let onResolved: (() => void) | undefined;

  const resolveWebviewView = (view: vscode.WebviewView): void => {
    current = new SearchView(view, server, extensionUri);
    view.onDidDispose(() => (current = undefined));
    onResolved?.();
  };
  const show = async (given: SearchPageState['given'], uri?: string): Promise<void> => {
    // A link outlives the editor that it was made from.
    if (uri !== undefined) await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    await vscode.commands.executeCommand(`${VIEW}.focus`);
    if (!current) await new Promise<void>((resolve) => (onResolved = resolve));
    current?.show(given, uri);
  };
  const showQuery = (params?: Partial<ShowSearchParams>): Promise<void> =>
    show({ query: typeof params?.query?.request === 'string' ? params.query : undefined }, params?.uri);
  const showExample = (subject: ExampleSubject) => async (argument?: unknown) => {
    const params = exampleParamsOf(argument, subject);
    const example = params && (await server.request(EXAMPLE_AT, params));
    if (example) await show({ example }, params.uri);
    else void vscode.window.showInformationMessage('Put the cursor on a word of a CoNLL-U file first.');
  };

  const { registerCommand } = vscode.commands;
  return [
    vscode.window.registerWebviewViewProvider(
      VIEW,
      { resolveWebviewView },
      { webviewOptions: { retainContextWhenHidden: true } },
    ),
    registerCommand(SHOW_SEARCH, showQuery),
    registerCommand(RELEASED_SHOW_SEARCH, showQuery),
    registerCommand(FIND_SIMILAR, showExample('words')),
    registerCommand(SEARCH_PRECEDENTS, showExample('precedents')),
  ];
};

/** With no argument, they are the selected words. One word with the cursor on its HEAD or DEPREL stands for its arc. */
function exampleParamsOf(argument: unknown, subject: ExampleSubject): ExampleParams | undefined {
  if (typeof argument === 'object' && argument && 'lines' in argument) return argument as ExampleParams;
  const given = givenLine(argument);
  if (given) return { uri: given.uri, lines: [given.line], subject };
  const editor = treebankEditor();
  if (!editor) return undefined;
  const uri = editor.document.uri.toString();
  const { line } = editor.selection.active;
  if (subject === 'precedents') return { uri, lines: [line], subject };
  const column = cellAt(editor.document, editor.selection.active)?.column;
  const isOnArc = column === 'HEAD' || column === 'DEPREL';
  return { uri, lines: editor.selections.flatMap(linesOf), subject: isOnArc ? 'arc' : subject };
}

/** A selection that ends at the start of a line does not take it in. */
function linesOf({ start, end }: vscode.Selection): number[] {
  const count = Math.max(1, end.line - start.line + Number(end.character > 0));
  return Array.from({ length: Math.min(count, MAX_SENTENCE_LINES) }, (_, index) => start.line + index);
}
