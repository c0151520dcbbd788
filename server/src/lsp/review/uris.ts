import { URI } from 'vscode-uri';
import type { OpenTreebank } from '../../workspace/open/open-treebank';

/** For a path of the treebank's source. An open file keeps the URI that its editor gave it. */
export function uriOf({ documents }: OpenTreebank, path: string): string {
  const open = [...documents].find((document) => document.isAt(path));
  return open?.uri ?? URI.file(path).toString();
}
