/** What the panel shows. Its own controls change these settings, so a choice is kept. */
import * as vscode from 'vscode';
import { DEFAULT_PREFERENCES, type Preferences } from '../../../server/src/protocol/panel';
import { shownColumnsIn } from '../../../server/src/protocol/sentence-view';

export const PANEL_SETTINGS = 'stemma.panel';

/** Settings are typed by hand, so they may hold anything. */
export function readPreferences(): Preferences {
  const settings = vscode.workspace.getConfiguration(PANEL_SETTINGS);
  const [tree, columns] = [settings.get('tree'), settings.get('columns')];
  return {
    tree: tree === 'top-down' || tree === 'both' ? tree : DEFAULT_PREFERENCES.tree,
    columns: Array.isArray(columns) ? shownColumnsIn(columns) : DEFAULT_PREFERENCES.columns,
    enhancedArcs: settings.get('enhancedArcs') !== false,
  };
}

export async function storePreferences(changes: Partial<Preferences>): Promise<void> {
  const settings = vscode.workspace.getConfiguration(PANEL_SETTINGS);
  for (const [name, value] of Object.entries(changes))
    await settings.update(name, value, vscode.ConfigurationTarget.Global);
}
