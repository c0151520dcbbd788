/** The page's line to the extension. */
import type { PageRequests, SectionName } from '../../server/src/protocol/panel';

const api = acquireVsCodeApi();

export function ask<Name extends keyof PageRequests>(name: Name, argument: PageRequests[Name]): void {
  api.postMessage({ name, argument });
}

/** The editor keeps these for as long as the panel's tab is open, through reloads too. */
export function foldedSections(): readonly SectionName[] {
  return (api.getState() as { folded?: SectionName[] } | undefined)?.folded ?? [];
}

export function noteFolded(section: SectionName, isFolded: boolean): void {
  const others = foldedSections().filter((name) => name !== section);
  api.setState({ folded: isFolded ? [...others, section] : others });
}
