/** What a changed request costs when a treebank's graphs are in memory already, as they are in the editor. */
import { sentencesOf } from '../../../server/src/conllu/file';
import { graphOf, type Graph } from '../../../server/src/grew/graph';
import { compileRequest, countMatches } from '../../../server/src/grew/request';
import { streamTreebankFile } from '../../../server/src/workspace/files/treebank-file';

export function graphsOf(path: string): Graph[] {
  const graphs: Graph[] = [];
  for (const { sentence } of sentencesOf(streamTreebankFile(path))) {
    const graph = graphOf(sentence);
    if (graph) graphs.push(graph);
  }
  return graphs;
}

/** Compiles the request and counts its matches, once. */
export function countInMemory(text: string, graphs: readonly Graph[]): { count: number; cpuMs: number } {
  const started = process.cpuUsage();
  const request = compileRequest(text);
  const count = graphs.reduce((sum, graph) => sum + countMatches(request, graph), 0);
  const { user, system } = process.cpuUsage(started);
  return { count, cpuMs: (user + system) / 1000 };
}
