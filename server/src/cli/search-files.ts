/** What `search` and `explain` share: reading the request, and going through a file's graphs within the limits. */
import { existsSync } from 'node:fs';
import type { BlockSource, PlacedSentence } from '../conllu/file';
import { graphOf, type Graph } from '../grew/graph';
import { MAX_SEARCH_STEPS, type StepBudget } from '../grew/limits';
import { compileRequest, type Request } from '../grew/request';
import { quote } from '../wording/forms';
import { compiled, readGrewFile } from '../workspace/files/rule-files';
import { UserError } from '../workspace/user-error';
import { mapSentences, nameOfSentence } from '../workspace/within-limits';
import { print, warn } from './output';
import { nameOfInput } from './read-trees';

/** `given` is the request, or the file that holds it. */
export function readRequest(given: string): { text: string; request: Request } {
  const isFile = existsSync(given);
  if (!isFile && !/[{}]/.test(given) && given.trim() !== '')
    throw new UserError(`${quote(given)} is no file, and no request such as pattern { X [upos=VERB] }.`);
  const [text, path] = isFile ? [readGrewFile(given).text, given] : [given, undefined];
  return { text, request: compiled(path ?? 'the request', () => compileRequest(text, path)) };
}

/** Prints the lines that `search` gives for each sentence. `onTooLarge` is for a second pass, which warns no more. */
export function searchFile(
  path: string,
  file: BlockSource,
  search: (graph: Graph, budget: StepBudget, placed: PlacedSentence) => readonly string[],
  onTooLarge = warn,
): void {
  const name = nameOfInput(path);
  const results = mapSentences(name, file, MAX_SEARCH_STEPS, (placed, budget) => {
    if (placed.sentence.excess)
      onTooLarge(`${nameOfSentence(name, placed)}: Left out a sentence that is too large.`);
    const graph = graphOf(placed.sentence);
    return graph ? search(graph, budget, placed) : [];
  });
  for (const lines of results) if (lines.length > 0) print(lines.join('\n'));
}
