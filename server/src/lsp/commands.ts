/** Carries out the commands that features have left to the server. */
import { LSPErrorCodes, ResponseError } from 'vscode-languageserver/node';
import type { LineParams } from '../protocol/session';
import { UserError } from '../workspace/user-error';
import type { ServerFeature } from './session';

export const serveCommands: ServerFeature = ({ connection, commands }) => {
  connection.onExecuteCommand(async ({ command, arguments: [target] = [] }) => {
    try {
      const run = commands.get(command);
      if (!run) throw new UserError(`There is no command ${command}.`);
      return await run({ uri: '', line: 0, ...(target as Partial<LineParams> | undefined) });
    } catch (error) {
      throw error instanceof UserError
        ? new ResponseError(LSPErrorCodes.RequestFailed, error.message)
        : error;
    }
  });
  return { executeCommandProvider: { commands: [...commands.keys()] } };
};
