/** Which rules speak, and how loudly: by level, scheme, settings and the sentence's own comments. */
import type { Sentence } from '../conllu/sentence';
import { detached } from '../conllu/split';
import { insertComment } from '../edits/lines';
import { RULES } from './catalogue';
import type { CheckContext } from './context';
import { likelyFix, type Fix, type Problem, type Severity } from './problem';
import type { Report } from './rule';

/** `# stemma-ignore = leaf-det, fixed-gap` silences those rules in its sentence. */
const IGNORE_KEY = 'stemma-ignore';
const IGNORE_COMMENT = new RegExp(`^#\\s*${IGNORE_KEY}\\s*=(.*)`);
const NONE: readonly string[] = [];

export function silencedCodes(sentence: Sentence): readonly string[] {
  let codes = NONE;
  for (const { text } of sentence.comments) {
    const listed = IGNORE_COMMENT.exec(text)?.[1];
    if (listed)
      codes = [
        ...codes,
        ...detached(listed)
          .trim()
          .split(/[\s,]+/),
      ];
  }
  return codes;
}

/** Marks a problem as deliberate. */
export function silenceFix(sentence: Sentence, code: string): Fix {
  return likelyFix(`Allow ${code} in this sentence`, insertComment(sentence, IGNORE_KEY, code));
}

/** Nothing if the rule is silent. */
export function severityOf(code: string, context: CheckContext, silenced = NONE): Severity | undefined {
  const rule = RULES.get(code);
  if (!rule || rule.level > context.level || !rule.schemes.includes(context.dialect.scheme)) return undefined;
  if (context.isStrict) return code === 'unfinished-sentence' ? 'error' : rule.severity;
  const severity = context.severities[code] ?? rule.severity;
  return severity === 'off' || silenced.includes(code) ? undefined : severity;
}

export function reportInto(problems: Problem[], context: CheckContext, silenced = NONE): Report {
  return (code, span, message, details) => {
    const severity = severityOf(code, context, silenced);
    if (severity) problems.push({ code, severity, message, span, ...details });
    return severity !== undefined;
  };
}
