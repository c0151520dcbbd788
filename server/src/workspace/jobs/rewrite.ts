/** The job that finds what a strategy of Grew rules changes in a treebank. */
import { basename } from 'node:path';
import type { BlockSource } from '../../conllu/file';
import { changesByMatch } from '../../grew/changes-by-match';
import { compileStrategy } from '../../grew/strategy';
import type { GrewFile } from '../../protocol/grew-files';
import type { RewriteOptions } from '../../protocol/rewrite';
import { counted } from '../../wording/figures';
import { compiled, loadRuleFile } from '../files/rule-files';
import {
  TreebankRewrite,
  unknownNamesIn,
  writtenFeaturesInFeats,
  type RefusedSentence,
} from '../treebank-rewrite';
import { nameOfLine } from '../within-limits';
import { filesOf } from './corpus';
import type { Observer } from './job';
import { findTreebankChanges, type ChangesInput, type TreebankChanges } from './treebank-changes';

interface RewriteInput extends ChangesInput, RewriteOptions {
  readonly rules: GrewFile;
}

export interface RewriteChanges extends TreebankChanges {
  readonly counts: TreebankRewrite['counts'];
  /** What the rules name and the treebank never has, if nothing changes. */
  readonly unknownNames: readonly string[];
}

export function* findRewriteChanges(input: RewriteInput, observer: Observer): Generator<RewriteChanges> {
  const { source, updatesDeps, updatesText } = input;
  const rules = compiled('the rules', () => loadRuleFile(input.rules));
  const run = new TreebankRewrite(compiled('the strategy', () => compileStrategy(input.strategy, rules)));
  function* treebank(): Generator<BlockSource> {
    for (const { file } of filesOf(source, observer.log)) yield file;
  }
  const inFeats = writtenFeaturesInFeats(rules.mentions, treebank);
  const { files, omissions } = findTreebankChanges(input, observer, (path, { dialect: { scheme } }) => {
    const options = { scheme, updatesDeps, updatesText, isInFeats: (name: string) => inFeats.has(name) };
    return (placed, budget) => {
      const result = run.rewrite(path, placed, options, budget);
      return result ? changesByMatch(placed.sentence, result, options, budget) : [];
    };
  });
  const refusals = omissionsOf(run.refused);
  const unknown = files.length + refusals.length === 0 ? unknownNamesIn(treebank(), rules.mentions) : [];
  yield {
    files,
    omissions: [...omissions, ...refusals],
    counts: run.counts,
    unknownNames: [...new Set(unknown.map(({ message }) => message))],
  };
}

/** One for each reason, since a rule that loops does so in every sentence that it matches. */
function omissionsOf(refused: readonly RefusedSentence[]): TreebankChanges['omissions'] {
  const byReason = new Map<string, { readonly first: RefusedSentence; count: number }>();
  for (const first of refused) {
    const group = byReason.get(first.reason) ?? { first, count: 0 };
    byReason.set(first.reason, { ...group, count: group.count + 1 });
  }
  return Array.from(byReason.values(), ({ first: { path, line, sentId, reason }, count }) => {
    const left =
      count === 1 ? 'Left as it is.' : `Left as it is, with ${counted(count - 1, 'more sentence')}.`;
    return {
      text: `${nameOfLine(basename(path), line, sentId ?? undefined)}: ${left} ${reason}`,
      place: { path, line: line - 1 },
    };
  });
}
