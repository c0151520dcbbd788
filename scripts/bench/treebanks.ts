/** A folder that holds a folder for each treebank, as a UD release does. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface Treebank {
  readonly name: string;
  readonly train: string;
  readonly dev?: string;
  readonly test: string;
}

/** Those that have a train and a test file. */
export function findTreebanks(folder: string): Treebank[] {
  return readdirSync(folder)
    .sort()
    .filter((name) => statSync(join(folder, name)).isDirectory())
    .flatMap((name) => {
      const files = readdirSync(join(folder, name)).map((file) => join(folder, name, file));
      const [train, dev, test] = ['train', 'dev', 'test'].map((part) =>
        files.find((file) => file.endsWith(`-${part}.conllu`)),
      );
      return train && test ? [{ name: name.replace(/^UD_/, ''), train, dev, test }] : [];
    });
}
