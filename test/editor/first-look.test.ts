import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { toyBlocks } from '../support/toy-language';
import { eventually, moveCursor, openTreebank, sampleText, workbench } from './support/editor';

const statusItem = async () => (await workbench()).locator('[id="stemma.stemma.stemma.model"]');

describe('a treebank that has just been opened', () => {
  it('has its non-projective arc marked, as information', async () => {
    const { document } = await openTreebank({ 'en_sample-ud-train.conllu': sampleText() });
    const arc = await eventually(() =>
      vscode.languages
        .getDiagnostics(document.uri)
        .find(({ code }) => (code as { value: string }).value === 'non-projective-arc'),
    );
    assert.equal(arc.severity, vscode.DiagnosticSeverity.Information);
    assert.equal(arc.source, 'stemma');
    assert.equal(document.getText(arc.range), document.lineAt(arc.range.start.line).text.split('\t')[6]);
    await (await workbench()).locator('.squiggly-info').first().waitFor({ state: 'attached' });
  });

  it('learns its word order, says so, and gives distances on hover', async () => {
    const editor = await openTreebank({ 'toy.conllu': toyBlocks(90).join('') });
    await eventually(async () => /UD · precedence · \d+ trees/.test(await (await statusItem()).innerText()));
    moveCursor(editor, 2);
    await vscode.commands.executeCommand('editor.action.showHover');
    const hover = (await workbench()).locator('.monaco-hover', { hasText: 'Attested' });
    assert.match(await hover.innerText(), /Attested:\sdistance\s\d+,\sbefore[^]*Predicted:\s\d+,\sbefore/);
  });
});
