/** What a request file or a rule file holds, and its mistakes, as far as they show without a treebank. */
import { ownRulesOf } from '../../checks/own-rules';
import { GrewError, nameOfPlace } from '../../grew/errors';
import { compileRequest, type Request } from '../../grew/request';
import type { RewriteRule, RuleFile } from '../../grew/rule-file';
import type { Mention } from '../../grew/scope';
import { compileStrategy } from '../../grew/strategy';
import type { GrewFile, GrewFilePart, GrewFileReport } from '../../protocol/grew-files';
import type { Mistake } from '../../protocol/search';
import { fileIdentity } from '../files/file-identity';
import { ruleFilesFor } from '../files/project-settings';
import { loadRuleFile } from '../files/rule-files';
import { attempt } from '../user-error';

export interface GrewFileOutline {
  readonly report: GrewFileReport;
  readonly mentions: readonly Mention[];
  /** By the name of their part. */
  readonly requests: ReadonlyMap<string, Request>;
}

const NOTHING: GrewFileOutline = {
  report: { progress: 1, errors: [], warnings: [], parts: [] },
  mentions: [],
  requests: new Map(),
};

export function outlineGrewFile(file: GrewFile): GrewFileOutline {
  try {
    return isRequestFile(file) ? outlineRequest(file) : outlineRules(file);
  } catch (error) {
    return { ...NOTHING, report: { ...NOTHING.report, errors: [mistakeIn(file, error)] } };
  }
}

/** The job for a file that no treebank goes with. */
export function* examineGrewFile({ file }: { readonly file: GrewFile }): Generator<GrewFileReport> {
  yield outlineGrewFile(file).report;
}

function isRequestFile({ path = '', text }: GrewFile): boolean {
  if (/\.(?:req|grs)$/i.test(path)) return /\.req$/i.test(path);
  return /^\s*(?:pattern|with|without|global)\b/.test(text.replace(/%.*/g, ''));
}

function outlineRequest({ path, text }: GrewFile): GrewFileOutline {
  const request = compileRequest(text, path);
  const parts: GrewFilePart[] = [{ kind: 'request', name: '', line: 0, request: text }];
  return {
    report: { ...NOTHING.report, parts },
    mentions: request.mentions,
    requests: new Map([['', request]]),
  };
}

function outlineRules(file: GrewFile): GrewFileOutline {
  const all = loadRuleFile(file);
  const [rules, strategies] = [
    all.rules.filter(({ place }) => place.path === file.path),
    all.strategies.filter(({ place }) => place.path === file.path),
  ];
  if (isNamedInSettings(file)) ownRulesOf(all.rules);
  const parts = [
    ...rules.map(partOfRule),
    ...strategies.map(({ name, place }): GrewFilePart => ({
      kind: 'strategy',
      name,
      line: place.line - 1,
      strategy: name,
    })),
  ];
  // A name that a strategy lacks may be in a file that includes this one.
  const unresolved = strategies.flatMap(({ name }) => mistakesOfStrategy(name, all, file));
  const warnings = [...new Map(unresolved.map((each) => [JSON.stringify(each), each])).values()];
  return {
    report: { ...NOTHING.report, warnings, parts },
    mentions: all.mentions,
    requests: new Map(rules.map(({ name, request }) => [name, request])),
  };
}

function partOfRule({ name, place, request, requestText, commands }: RewriteRule): GrewFilePart {
  return {
    kind: 'rule',
    name,
    line: place.line - 1,
    request: request.scope.lexicons.length === 0 ? requestText : undefined,
    strategy: commands.length > 0 ? `Onf(${name})` : undefined,
  };
}

function mistakesOfStrategy(name: string, rules: RuleFile, file: GrewFile): Mistake[] {
  try {
    compileStrategy(name, rules);
    return [];
  } catch (error) {
    return [mistakeIn(file, error)];
  }
}

function isNamedInSettings({ path }: GrewFile): boolean {
  const named =
    path === undefined
      ? []
      : attempt(
          () => ruleFilesFor(path, {}),
          () => undefined,
        );
  return named?.some((each) => fileIdentity(each) === fileIdentity(path ?? '')) ?? false;
}

/** A mistake in a file that this one reads is shown on the first line. */
function mistakeIn(file: GrewFile, error: unknown): Mistake {
  if (!(error instanceof GrewError)) throw error;
  const { place, message } = error;
  const { line, column, length } = place;
  return place.path === file.path
    ? { line, column, length, message, suggestions: [] }
    : {
        line: 1,
        column: 1,
        length: 0,
        message: `${nameOfPlace(place, 'the rules')}: ${message}`,
        suggestions: [],
      };
}
