/** Problems as LSP diagnostics. */
import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver/node';
import { guidelineUrl } from '../../checks/catalogue';
import type { LineRange } from '../../protocol/session';
import { counted } from '../../wording/figures';
import type { SeverityCounts } from '../../workspace/severity-counts';
import { rangeOf } from '../places';
import { isWithin, lineOfProblem, type PlacedProblem, type Ranking } from './ranking';

const SOURCE = 'stemma';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
} as const;

/** Scrolling by less than this shows nothing that has not been sent. */
const MARGIN_LINES = 100;
/** The list is sent at every keystroke, and links and related places would be the larger part of it. */
const MOST_IN_DETAIL = 100;

/** With `visible` lines the list is capped. In a long one, only the problems near them carry their details. */
export function diagnosticsOf(
  uri: string,
  ranking: Ranking,
  visible: readonly LineRange[] | undefined,
): Diagnostic[] {
  if (!visible) return ranking.all().map((placed) => diagnosticOf(uri, placed));
  const near = visible.map(({ first, last }) => ({ first: first - MARGIN_LINES, last: last + MARGIN_LINES }));
  const { shown, leftOut } = ranking.select(visible);
  const diagnostics = shown.map((placed) =>
    diagnosticOf(uri, placed, shown.length <= MOST_IN_DETAIL || isWithin(near, lineOfProblem(placed))),
  );
  return [...diagnostics, ...noteOn(leftOut)];
}

export function diagnosticOf(uri: string, { block, problem }: PlacedProblem, isDetailed = true): Diagnostic {
  const { code, severity, message, span, related } = problem;
  const href = isDetailed ? guidelineUrl(code) : undefined;
  return {
    range: rangeOf(block, span),
    severity: SEVERITIES[severity],
    source: SOURCE,
    code,
    codeDescription: href === undefined ? undefined : { href },
    message,
    relatedInformation: isDetailed
      ? related?.map((place) => ({
          location: { uri, range: rangeOf(block, place.span) },
          message: place.message,
        }))
      : undefined,
  };
}

/** None if nothing was left out. */
export function noteOn({ error, warning, info }: SeverityCounts): Diagnostic[] {
  const total = error + warning + info;
  if (total === 0) return [];
  const among = error === 0 ? 'none of them an error' : `${counted(error, 'error')} among them`;
  return [
    {
      range: { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } },
      severity: DiagnosticSeverity.Information,
      source: SOURCE,
      code: 'more-problems',
      message: `Not listed: ${counted(total, 'more problem')}, ${among}. Each shows when it scrolls into view, and "stemma check" lists them all.`,
    },
  ];
}
