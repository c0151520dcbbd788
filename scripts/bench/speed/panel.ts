/** Times the panel in a real editor, from the key that moves the cursor into a sentence until that is painted. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openEditor } from '../../editor/code-server';
import { ROOT } from '../../project';
import { NO_REVIEW } from './server';
import { wordsIn } from './sizes';

/** Of each move, in milliseconds. */
export interface PanelTimes {
  /** The tree, the orders and the reasons, as far as they are in sight. */
  readonly redrawn: readonly number[];
  /** The rest as well, and the two posets, which a worker lays out. */
  readonly withPosets: readonly number[];
}

const WORDS = 40;
const MOST_MOVES = 25;
/** The first layouts load elkjs and warm it up. */
const UNTIMED_MOVES = 4;
/** Lets the editor finish what the jump before a move has started. */
const SETTLING_MS = 1000;
const PATIENCE_MS = 120_000;

const NOTE_KEYS = `addEventListener('keydown', (event) => (window.keyTime = performance.timeOrigin + event.timeStamp), true)`;

/** A timer set in an animation frame fires once that frame has been painted. */
const watchFor = (number: number): string => `{
  const painted = (holds) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  const isShown = () => document.querySelector('.place').textContent.startsWith('${number} of');
  const hasPosets = () => document.querySelectorAll('.pan-zoom[aria-busy="false"]').length === 2;
  window.paints = Promise.all([painted(isShown), painted(() => isShown() && hasPosets())]);
  0;
}`;

/** The treebank's sentences of 40 words go to its top, and each is entered once, so nothing of it is cached. */
export async function timePanel(scratch: string, text: string): Promise<PanelTimes> {
  const blocks = text.split(/(?<=\n\n)/);
  const timed = blocks.filter((block) => wordsIn(block) === WORDS).slice(0, 1 + UNTIMED_MOVES + MOST_MOVES);
  if (timed.length < UNTIMED_MOVES + 2)
    throw new Error(`The treebank has too few sentences of ${WORDS} words.`);
  const folder = mkdtempSync(join(scratch, 'panel-'));
  const file = join(folder, 'treebank.conllu');
  writeFileSync(file, [...timed, ...blocks.filter((block) => !timed.includes(block))].join(''));
  const settings = {
    'stemma.model': join(ROOT, 'server/models/en_ewt.stemma'),
    'stemma.rules': NO_REVIEW.rules,
    // In megabytes. Past it the editor asks before it opens a file.
    'workbench.editorLargeFileConfirmation': 1024,
  };
  const { page, close } = await openEditor({ folder, file, settings, extensionDevelopmentPath: ROOT });
  try {
    page.setDefaultTimeout(PATIENCE_MS);
    await page.getByRole('button', { name: 'Show the Panel' }).click();
    const panel = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
    await panel.locator('.pan-zoom').nth(1).waitFor();
    const frame = await (await panel.locator('body').elementHandle()).ownerFrame();
    if (!frame) throw new Error('The panel has closed.');
    await page.evaluate(NOTE_KEYS);
    await page
      .locator('.monaco-editor .view-lines')
      .first()
      .click({ position: { x: 5, y: 60 } });

    const times: number[][] = [];
    let lastLine = 0;
    for (const [index, block] of timed.slice(0, -1).entries()) {
      lastLine += block.split('\n').length - 1;
      await page.keyboard.press('Control+g');
      await page.locator('.quick-input-box input').fill(`:${lastLine}`);
      await page.keyboard.press('Enter');
      await page.waitForTimeout(SETTLING_MS);
      await frame.evaluate(watchFor(index + 2));
      await page.keyboard.press('ArrowDown');
      const paints = await frame.evaluate<number[]>('window.paints');
      const start = await page.evaluate<number>('window.keyTime');
      if (index >= UNTIMED_MOVES) times.push(paints.map((paint) => paint - start));
    }
    return { redrawn: times.map(([first]) => first), withPosets: times.map(([, last]) => last) };
  } finally {
    await close();
  }
}
