import { MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver/node';

/** Gives the function that tells the user what went wrong in the background. No message is shown twice. */
export function warnOnce(connection: Connection): (message: string) => void {
  const shown = new Set<string>();
  return (message) => {
    if (shown.has(message)) return;
    shown.add(message);
    connection.console.warn(message);
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  };
}
