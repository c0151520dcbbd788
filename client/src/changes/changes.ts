/** The commands that compare a file with another version, and go through the differences. */
import * as vscode from 'vscode';
import {
  CHANGES_UPDATED,
  END_FILE_COMPARISON,
  type DifferenceCommand,
} from '../../../server/src/protocol/comparison';
import { treebankCommand } from '../documents';
import type { Feature } from '../feature';
import { SHOW_DIFFERENCE, type ChangeRow, type DifferenceRow } from './changes-tree';
import { ChangesSideBar } from './changes-view';
import { LAST_COMMIT, pickOtherVersion } from './other-version';

/** The default of Windows and macOS. */
const DOUBLE_CLICK_MS = 500;

export const registerChanges: Feature = (server) => {
  const changes = new ChangesSideBar(server);
  const { registerCommand } = vscode.commands;
  let clickedAt = -Infinity;
  /** A row's button gives its row. The second click of a double click would fall on the row that has moved up. */
  const onRow =
    (run: (row?: ChangeRow) => Promise<void>) =>
    (given?: Partial<ChangeRow>): Promise<void> | undefined => {
      if (given?.id === undefined) return run();
      if (performance.now() - clickedAt < DOUBLE_CLICK_MS) return undefined;
      clickedAt = performance.now();
      return run(given as ChangeRow);
    };
  const commands: Record<DifferenceCommand, (row?: ChangeRow) => unknown> = {
    takeOverDifference: onRow((row) => changes.settle('difference', row)),
    takeOverSentence: onRow((row) => changes.settle('sentence', row)),
    keepDifference: onRow((row) => changes.settle('keep', row)),
    nextDifference: () => changes.step(1),
    previousDifference: () => changes.step(-1),
  };
  return [
    changes,
    server.on(CHANGES_UPDATED, () => changes.refresh()),
    server.onDidStart(() => changes.resend()),
    treebankCommand('stemma.compareWith', async ({ document: { uri } }) => {
      const other = await pickOtherVersion(uri);
      if (other) await changes.start(uri, other);
    }),
    treebankCommand('stemma.compareWithLastCommit', ({ document }) =>
      changes.start(document.uri, LAST_COMMIT),
    ),
    registerCommand(END_FILE_COMPARISON, () => changes.end()),
    registerCommand(SHOW_DIFFERENCE, (row: DifferenceRow) => changes.show(row.id)),
    registerCommand('stemma.groupChangesByKind', () => changes.groupBy('kind')),
    registerCommand('stemma.groupChangesBySentence', () => changes.groupBy('sentence')),
    ...Object.entries(commands).map(([name, run]) => registerCommand(`stemma.${name}`, run)),
  ];
};
