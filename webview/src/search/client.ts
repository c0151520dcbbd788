/** The page's line to the extension. */
import type { SearchPageRequests } from '../../../server/src/protocol/search';
import type { Draft } from './draft';

const api = acquireVsCodeApi();

export function askClient<Name extends keyof SearchPageRequests>(
  name: Name,
  argument: SearchPageRequests[Name],
): void {
  api.postMessage({ name, argument });
}

/** The editor keeps it through reloads. */
export function storedDraft(): Draft | undefined {
  return api.getState() as Draft | undefined;
}

export function storeDraft(draft: Draft): void {
  api.setState(draft);
}
