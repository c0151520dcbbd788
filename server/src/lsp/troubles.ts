/** Tells the user what went wrong in the background, once. */
import { MessageType } from 'vscode-languageserver/node';
import { showMessage, type Feature } from './session';

export const registerTroubles: Feature = (session) => {
  const { connection, workspace } = session;
  const told = new Set<string>();
  const tell = (message: string): void => {
    if (told.has(message)) return;
    told.add(message);
    connection.console.warn(message);
    showMessage(session, MessageType.Warning, message);
  };
  workspace.on('trouble', tell);
  workspace.on('study', (_, { state, failure = '', plan }, event) => {
    if (event === 'ended' && state === 'failed')
      tell(plan.title ? `${plan.title} failed. ${failure}` : failure);
  });
  return {};
};
