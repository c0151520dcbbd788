/**
 * Keeps updates from piling up on their way to the window. It takes an extension's messages in order, so on a busy
 * machine each keystroke's diagnostics and redrawing would delay the next Tab, and further with every key.
 */
import * as vscode from 'vscode';

/** Resolves once the window has taken in all that was sent to it before. */
export async function windowHasCaughtUp(): Promise<void> {
  await vscode.commands.executeCommand('noop');
}

/** Sends at once if the window is idle. Otherwise only the newest update of each key is sent, when it has caught up. */
export function pacedSender(): (key: string, send: () => void) => void {
  const waiting = new Map<string, () => void>();
  let isBusy = false;
  const sendAll = async (): Promise<void> => {
    isBusy = true;
    try {
      while (waiting.size > 0) {
        const sends = [...waiting.values()];
        waiting.clear();
        for (const send of sends) send();
        await windowHasCaughtUp();
      }
    } finally {
      isBusy = false;
    }
  };
  return (key, send) => {
    waiting.set(key, send);
    if (!isBusy) void sendAll();
  };
}
