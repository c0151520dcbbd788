import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { block } from '../support/documents';
import { eventually, moveCursor, openTreebank, workbench } from './support/editor';
import { serverId } from './support/server-process';

const row = (cells: string) => `${cells.replaceAll(' ', '\t')}\n`;
const KNOWN =
  `${row('1 that that SCONJ IN _ 0 root _ _')}\n`.repeat(3) +
  block('days/NOUN/2/obl:tmod quoque/VERB/0/root').replaceAll('quoque\tquoque', 'quo\tquoque');

/** Opens the text with one cell of a line selected, and waits until the window knows that the cursor is in a row. */
async function openWithCell(text: string, line: number, column: number) {
  const editor = await openTreebank({ 'a.conllu': text, 'b.conllu': KNOWN });
  await eventually(() => editor.options.tabSize === 1);
  const cells = editor.document.lineAt(line).text.split('\t');
  const end = cells.slice(0, column + 1).join('\t').length;
  editor.selection = new vscode.Selection(line, end - cells[column].length, line, end);
  await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup');
  await vscode.commands.getCommands();
  return editor;
}

/** With no pause between the keys. */
async function type(keys: string) {
  const { keyboard } = await workbench();
  for (const part of keys.split(/([⇥⇤⌫↓])/)) {
    const key = { '⇥': 'Tab', '⇤': 'Shift+Tab', '⌫': 'Backspace', '↓': 'ArrowDown' }[part];
    await (key ? keyboard.press(key) : keyboard.type(part));
  }
}

const untilListed = async (text: string) =>
  (await workbench())
    .locator('.suggest-widget.visible .monaco-list-row', { hasText: text })
    .first()
    .waitFor();

const untilText = ({ document }: vscode.TextEditor, text: string) =>
  eventually(() => (assert.equal(document.getText(), text), true));

describe('typing in cells', () => {
  for (const [name, column, before, typed, listed, keys, after] of [
    [
      'a retyped lemma changes no other cell',
      2,
      'that thta PRON WDT PronType=Rel 0 root',
      'that',
      'SCONJ',
      '\n',
      'that that PRON WDT PronType=Rel 0 root',
    ],
    [
      'a retyped tag changes no other cell',
      3,
      'that that X WDT PronType=Rel 0 root',
      'SCO',
      'SCONJ',
      '⇥',
      'that that SCONJ WDT PronType=Rel 0 root',
    ],
    [
      'an analysis picked on purpose replaces cells',
      2,
      'that thta PRON WDT _ 0 root',
      'that',
      'SCONJ',
      '↓↓\n',
      'that that SCONJ IN _ 0 root',
    ],
    [
      'a new lemma is not drawn out to a known one',
      2,
      'quo x PRON _ _ 0 root',
      'quo',
      'quoque',
      '\n',
      'quo quo PRON _ _ 0 root',
    ],
    [
      'a relation finished after the list came is kept',
      7,
      'days day NOUN _ _ _ x',
      'ob',
      'obl:tmod',
      'l\n',
      'days day NOUN _ _ _ obl',
    ],
    [
      'a new subtype is kept',
      7,
      'days day NOUN _ _ _ x',
      'ob',
      'obl:tmod',
      'l:tm\n',
      'days day NOUN _ _ _ obl:tm',
    ],
  ] as const) {
    it(name, async () => {
      const editor = await openWithCell(`${row(`1 ${before} _ _`)}\n`, 0, column);
      await type(typed);
      await untilListed(listed);
      await type(keys);
      await (await workbench()).locator('.suggest-widget.visible').waitFor({ state: 'hidden' });
      await vscode.commands.getCommands();
      await untilText(editor, `${row(`1 ${after} _ _`)}\n`);
    });
  }

  it('takes a head’s word for its ID, and the first suggestion in an unfilled cell', async () => {
    const editor = await openWithCell(block('days/NOUN/_/_ run/VERB/0/root'), 2, 6);
    await type('ru');
    await untilListed('run');
    await type('\n');
    await untilListed('obl:tmod');
    await type('\n');
    await untilText(editor, block('days/NOUN/2/obl:tmod run/VERB/0/root'));
  });

  it('keeps keys in order with no pause between them, while the server is stopped', async function () {
    if (process.platform === 'win32') this.skip();
    const sentences = (words: string) => [1, 2, 3].map((number) => block(words, `s${number}`)).join('');
    const done = sentences('the/DET/2/det dog/NOUN/3/nsubj runs/VERB/0/root');
    const bare = done.replace(/^(\d\t\w+).*/gm, `$1${'\t_'.repeat(8)}`);
    const editor = await openWithCell(bare, 2, 2);
    const server = serverId();
    process.kill(server, 'SIGSTOP');
    try {
      await type('the\nDET\ndo\ndet\ndog⇥NOUM⌫N⇥⇥⇥⇥nsubj⇤3\nruns\nVERB\n0\nroot\n'.repeat(3));
      await untilText(editor, done);
    } finally {
      process.kill(server, 'SIGCONT');
    }
  });

  it('plays arrow keys and jumps in their order too, when they come all at once', async () => {
    const editor = await openWithCell(block('the/DEX/2/det dog/NOUN/0/roo'), 2, 1);
    const { keyboard } = await workbench();
    const keys = 'Tab Tab ArrowRight Backspace T Home ArrowDown' + ' Tab'.repeat(7) + ' ArrowRight t Tab';
    await Promise.all(keys.split(' ').flatMap((key) => [keyboard.down(key), keyboard.up(key)]));
    await untilText(editor, block('the/DET/2/det dog/NOUN/0/root'));
  });

  it('types no tab into a row that the cursor has only just reached, and types them in a new row', async () => {
    const editor = await openWithCell(block('the/DET/2/det dog/NOUN/0/root'), 0, 0);
    const { keyboard } = await workbench();
    const pressAtOnce = (keys: string) =>
      Promise.all(keys.split(' ').flatMap((key) => [keyboard.down(key), keyboard.up(key)]));
    await pressAtOnce('Home ArrowDown ArrowDown Tab Tab a Tab');
    const retyped = block('the/DET/2/det dog/NOUN/0/root').replace('the\tthe', 'the\ta');
    await untilText(editor, retyped);
    moveCursor(editor, 4);
    await vscode.commands.getCommands();
    await pressAtOnce('3 Tab x Tab y');
    await untilText(editor, retyped.replace(/\n$/, '3\tx\ty\n'));
  });

  it('keeps heads and relations in sight beside the panel, and shows the cursor’s cell whole', async () => {
    const feats = 'Aspect=Perf|Case=Abl|Gender=Fem|Number=Plur|Tense=Past|VerbForm=Part|Voice=Pass';
    const text = block(`confectis/VERB/2/advcl/${feats} proficiscuntur/VERB/0/root`);
    const editor = await openTreebank({ 'a.conllu': text });
    await vscode.commands.executeCommand('stemma.showPanel');
    const pane = (await workbench()).locator('.editor-instance .monaco-editor').first();
    const isInSight = async () => {
      const [relation, box] = [await pane.getByText('advcl').boundingBox(), await pane.boundingBox()];
      return relation!.x + relation!.width < box!.x + box!.width && box!.width < 720;
    };
    await eventually(isInSight);
    assert.doesNotMatch(await pane.innerText(), /Voice/);
    moveCursor(editor, 2, editor.document.lineAt(2).text.indexOf('Aspect'));
    await eventually(async () => (await pane.innerText()).includes('Voice'));
    assert.equal(editor.document.getText(), text);
  });
});
