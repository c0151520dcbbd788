/** Work that cannot be done for a cause that the user can mend. The message is one line that names the cause. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Told of a `UserError` that costs one file, while the work goes on with the others. */
export type OnFailure = (message: string) => void;

/** Runs `action`. Given `onFailure`, a `UserError` goes there, and the result is then undefined. */
export function attempt<Result>(action: () => Result, onFailure: OnFailure | undefined): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (!onFailure || !(error instanceof UserError)) throw error;
    onFailure(error.message);
    return undefined;
  }
}
