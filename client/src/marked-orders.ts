/** The file's most surprising orders, as a list to pick from. Moving through it shows each sentence. */
import * as vscode from 'vscode';
import { OPEN_LINE } from '../../server/src/protocol/links';
import { FIND_MARKED_ORDERS, type MarkedOrder } from '../../server/src/protocol/marked-orders';
import { treebankCommand } from './documents';
import type { Feature } from './feature';
import { withoutIcons, withoutLinks } from './plain';

interface Item extends vscode.QuickPickItem {
  readonly order: MarkedOrder;
}

export const registerMarkedOrders: Feature = (server) => [
  treebankCommand('stemma.listMarkedOrders', async ({ document }) => {
    const orders = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title: 'Finding marked orders', cancellable: true },
      async (_, token) => {
        const found = await server.request(FIND_MARKED_ORDERS, { uri: document.uri.toString() }, token);
        return token.isCancellationRequested ? undefined : found;
      },
    );
    if (orders === undefined) return;
    if (typeof orders === 'string') void vscode.window.showInformationMessage(withoutLinks(orders));
    else if (orders.length === 0)
      void vscode.window.showInformationMessage('No tree in this file has an unexpected order.');
    else await pickOrder(orders);
  }),
];

async function pickOrder(orders: readonly MarkedOrder[]): Promise<void> {
  const show = ({ order }: Item, takesFocus: boolean): unknown =>
    vscode.commands.executeCommand(OPEN_LINE, order.link, takesFocus);
  const items = orders.map((order): Item => ({
    order,
    label: withoutIcons(order.excerpt),
    description: withoutIcons(order.name),
    detail: withoutIcons(order.reasons.join(' ')),
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Marked orders, the most surprising first',
    placeHolder: 'Filter by a word or a relation',
    matchOnDescription: true,
    matchOnDetail: true,
    ignoreFocusOut: true,
    onDidSelectItem: (item) => show(item as Item, false),
  });
  if (picked) await show(picked, true);
}
