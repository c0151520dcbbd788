/** The page's line to the extension. */
import type { PreviewPageRequests } from '../../../server/src/protocol/preview-page';

const api = acquireVsCodeApi();

export function askPreview<Name extends keyof PreviewPageRequests>(
  name: Name,
  argument: PreviewPageRequests[Name],
): void {
  api.postMessage({ name, argument });
}
