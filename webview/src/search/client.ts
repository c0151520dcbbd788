/** The page's line to the extension. */
import type { SearchPageRequests } from '../../../server/src/protocol/search';
import type { QueryDraft } from './draft';

const api = acquireVsCodeApi();

export function askClient<Name extends keyof SearchPageRequests>(
  name: Name,
  argument: SearchPageRequests[Name],
): void {
  api.postMessage({ name, argument });
}

/** The editor keeps it through reloads. */
export function storedDraft(): QueryDraft | undefined {
  return api.getState() as QueryDraft | undefined;
}

export function storeDraft(draft: QueryDraft): void {
  api.setState(draft);
}
