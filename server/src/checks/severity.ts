/** Which rules are reported, and with what severity: by level, scheme, settings and the sentence's own comments. */
import { RULES } from './catalogue';
import type { CheckContext } from './context';
import type { Problem, Severity } from './problem';
import type { Report } from './rule';

const NONE: readonly string[] = [];

/** Nothing if the rule is silent. */
export function severityOf(code: string, context: CheckContext, silenced = NONE): Severity | undefined {
  const rule = RULES.get(code);
  if (!rule || rule.level > context.level || !rule.schemes.includes(context.dialect.scheme)) return undefined;
  if (context.isStrict) return code === 'unfinished-sentence' ? 'error' : rule.severity;
  const severity = context.severities[code] ?? rule.severity;
  return severity === 'off' || silenced.includes(code) ? undefined : severity;
}

/** Whether a problem counts only if some word of the treebank has a feature, which its sentence cannot tell. */
export function needsFeatures({ code }: Pick<Problem, 'code'>): boolean {
  return RULES.get(code)?.needsFeatures ?? false;
}

export function reportInto(problems: Problem[], context: CheckContext, silenced = NONE): Report {
  return (code, span, message, details) => {
    const severity = severityOf(code, context, silenced);
    if (severity) problems.push({ code, severity, message, span, ...details });
    return severity !== undefined;
  };
}
