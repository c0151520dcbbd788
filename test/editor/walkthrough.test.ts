import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { closeEditors, eventually, sampleText, searchView, webview, workbench } from './support/editor';

const stemma = () => vscode.extensions.getExtension('stemma.stemma')!;

/** Runs the link of a step's button while no treebank is showing, as when the walkthrough fills the window. */
async function pressButton(stepId: string) {
  await closeEditors();
  const { steps } = stemma().packageJSON.contributes.walkthroughs[0];
  const { description } = steps.find(({ id }) => id === stepId);
  const [, command, query = '%5B%5D'] = /\(command:([\w.]+)(?:\?(.*))?\)/.exec(description)!;
  await vscode.commands.executeCommand(command, ...JSON.parse(decodeURIComponent(query)));
}

describe('the walkthrough', () => {
  it('names the sample’s sentences for what their notes say they are', () => {
    const folder = join(process.env.STEMMA_ROOT!, 'client/walkthrough');
    const tour = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'utf8').replaceAll('\n', ' '))
      .join(' ');
    const noteOn = (task: RegExp) =>
      sampleText()
        .split(`# text = ${task.exec(tour)![1]}.\n`)[1]
        .split('\n')[0];
    assert.match(noteOn(/“([^”]+)”, near the end of the sample. One head/), /head here is wrong/);
    assert.match(noteOn(/“([^”]+)”, give “red” its right head/), /head here is wrong/);
    assert.match(noteOn(/complete “([^”]+)”/), /unfinished/);
  });

  it('shows the sentence with the wrong head in the panel', async () => {
    await pressButton('order');
    await (await webview()).getByText('notebook').first().waitFor();
  });

  it('lists the editing commands', async () => {
    await pressButton('check');
    const page = await workbench();
    await page.locator('.quick-input-list', { hasText: 'Change the Head' }).waitFor();
    await page.keyboard.press('Escape');
    await eventually(() => vscode.window.activeTextEditor?.document.getText() === sampleText());
  });

  it('hides from the palette what cannot apply, and has one context menu', async () => {
    const page = await workbench();
    const listed = async (text: string) => {
      await vscode.commands.executeCommand('workbench.action.quickOpen', `>Stemma: ${text}`);
      await page.locator('.quick-input-list .monaco-list-row').first().waitFor();
      const titles = await page.locator('.quick-input-list .monaco-list-row').allInnerTexts();
      await page.keyboard.press('Escape');
      return titles.join('\n');
    };
    await closeEditors();
    await eventually(async () => !(await listed('')).includes('Change the Head'));
    assert.match(await listed(''), /Open the Sample Treebank/);
    await vscode.commands.executeCommand('stemma.openSample');
    vscode.window.activeTextEditor!.selection = new vscode.Selection(0, 0, 0, 0);
    await eventually(async () => (await listed('Review the')).includes('Review the Treebank'));
    assert.doesNotMatch(await listed('Delete This'), /Delete This Word/);
    await vscode.commands.executeCommand('editor.action.showContextMenu');
    await page.getByRole('menuitem', { name: 'Stemma', exact: true }).hover();
    await page.getByRole('menuitem', { name: 'Find Others Like This' }).waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
  });

  it('searches the sample, in which two adjectives are tagged NOUN', async () => {
    await pressButton('search');
    await (await searchView()).locator('tr', { hasText: /^NOUN\s*2\s*5\.0%/ }).waitFor();
  });

  it('reviews the sample, and finds a planted mistake', async () => {
    await pressButton('review');
    await (await workbench()).locator('.monaco-list-row', { hasText: /river: VERB → NOUN/ }).waitFor();
    await vscode.commands.executeCommand('workbench.view.explorer');
  });
});
