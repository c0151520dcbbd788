/** Runs the rule files that `.stemma.json` names. Importing this loads the whole engine, so a command waits until it must. */
import type { CheckContext } from '../../checks/context';
import { fixRuleInBlock } from '../../checks/fix-rule';
import { checkOwnRules, ownRulesOf, type OwnRule } from '../../checks/own-rules';
import type { Problem } from '../../checks/problem';
import type { PlacedSentence } from '../../conllu/file';
import type { Scheme } from '../../conllu/scheme';
import type { Sentence } from '../../conllu/sentence';
import { LimitError, MAX_REWRITE_STEPS, SENTENCE_TIME_LIMIT_MS, StepBudget } from '../../grew/limits';
import type { Mention } from '../../grew/scope';
import { mapWithTimeLimit } from '../time-limit';
import { writtenFeaturesInFeats } from '../treebank-rewrite';
import { attempt, type OnFailure } from '../user-error';
import { mapSentences, nameOfSentence } from '../within-limits';
import type { CheckOptions } from './check-context';
import { ruleFilesFor } from './project-settings';
import { compiled, loadRuleFile, readGrewFile } from './rule-files';
import { readTreebankFile } from './treebank-file';
import { treebankFilesOf } from './treebank-paths';

interface LoadedRules {
  /** A rule that has gone past a limit is taken out. */
  rules: readonly OwnRule[];
  readonly inFeats: ReadonlySet<string>;
}

/** Each rule file is read once. One with a mistake goes to `onFailure`, as does a rule that goes past a limit. */
export class OwnChecks {
  readonly #byRuleFiles = new Map<string, LoadedRules>();

  constructor(
    private readonly options: CheckOptions,
    private readonly onFailure: OnFailure,
  ) {}

  rulesFor(path: string): readonly OwnRule[] {
    return this.#loadedFor(path).rules;
  }

  /** Each sentence of the file at `path` with its problems. */
  *check(
    path: string,
    sentences: Iterable<PlacedSentence>,
    scheme: Scheme,
  ): Generator<PlacedSentence & { readonly ownProblems: readonly Problem[] }> {
    const loaded = this.#loadedFor(path);
    let budget = new StepBudget();
    const work = (placed: PlacedSentence): [PlacedSentence, Problem[] | string] => {
      try {
        return [placed, problemsOf(placed.sentence, loaded, scheme, (budget = new StepBudget()))];
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        return dropRule(placed, error.message);
      }
    };
    const dropRule = (placed: PlacedSentence, reason: string): [PlacedSentence, string] => {
      loaded.rules = loaded.rules.filter(
        ({ rule }) => budget.rule !== undefined && rule.name !== budget.rule,
      );
      return [placed, `${nameOfSentence(path, placed)}: ${reason} The rule is not checked any further.`];
    };
    const onTimeout = (placed: PlacedSentence): [PlacedSentence, string] => dropRule(placed, budget.tooSlow);
    for (const [placed, found] of mapWithTimeLimit(sentences, SENTENCE_TIME_LIMIT_MS, work, onTimeout)) {
      if (typeof found !== 'string') yield { ...placed, ownProblems: found };
      else {
        this.onFailure(found);
        yield* this.check(path, [placed], scheme);
      }
    }
  }

  /** The check of one rule alone, for a caller that keeps to the limits itself. Nothing if there is no such rule. */
  checkOf(
    path: string,
    code: string,
    scheme: Scheme,
  ): ((sentence: Sentence, budget: StepBudget) => Problem[]) | undefined {
    const loaded = this.#loadedFor(path);
    const rules = loaded.rules.filter(({ rule }) => rule.name === code);
    if (rules.length === 0) return undefined;
    return (sentence, budget) => problemsOf(sentence, { ...loaded, rules }, scheme, budget);
  }

  /** The blocks with the rule's fixes made. Nothing if the treebank has no such rule. */
  fixRule(
    path: string,
    blocks: readonly string[],
    code: string,
    context: CheckContext,
  ): string[] | undefined {
    const { dialect } = context;
    const check = this.checkOf(path, code, dialect.scheme);
    if (!check) return undefined;
    return Array.from(
      mapSentences(
        path,
        { blocks, dialect },
        MAX_REWRITE_STEPS,
        ({ sentence: { text } }, budget) =>
          fixRuleInBlock(text, code, context, (sentence) => check(sentence, budget)).text,
      ),
    );
  }

  #loadedFor(path: string): LoadedRules {
    const ruleFiles = ruleFilesFor(path, this.options);
    const key = ruleFiles.join('\n');
    const loaded = this.#byRuleFiles.get(key) ?? this.#load(ruleFiles, path);
    this.#byRuleFiles.set(key, loaded);
    return loaded;
  }

  #load(ruleFiles: readonly string[], path: string): LoadedRules {
    const read = (ruleFile: string): { rules: OwnRule[]; mentions: readonly Mention[] } => {
      const { rules, mentions } = loadRuleFile(readGrewFile(ruleFile));
      return { rules: ownRulesOf(rules), mentions };
    };
    const files = ruleFiles.flatMap(
      (each) => attempt(() => compiled(each, () => read(each)), this.onFailure) ?? [],
    );
    // A file that cannot be read is reported when it is checked.
    const treebank = (): ReturnType<typeof readTreebankFile>[] =>
      treebankFilesOf(path).flatMap(
        (each) =>
          attempt(
            () => readTreebankFile(each),
            () => undefined,
          ) ?? [],
      );
    return {
      rules: files.flatMap(({ rules }) => rules),
      inFeats: writtenFeaturesInFeats(
        files.flatMap(({ mentions }) => mentions),
        treebank,
      ),
    };
  }
}

function problemsOf(
  sentence: Sentence,
  { rules, inFeats }: LoadedRules,
  scheme: Scheme,
  budget: StepBudget,
): Problem[] {
  return checkOwnRules(sentence, rules, { scheme, isInFeats: (name) => inFeats.has(name) }, budget);
}
