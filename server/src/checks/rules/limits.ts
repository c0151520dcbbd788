import { MAX_LINE_CHARACTERS, MAX_SENTENCE_LINES } from '../../conllu/limits';
import type { Excess } from '../../conllu/sentence';
import { counted } from '../../wording/figures';
import { ANY_SCHEME, defineRules, type Report } from '../rule';

const LINE_LIMIT = counted(MAX_LINE_CHARACTERS, 'character');
const SENTENCE_LIMIT = counted(MAX_SENTENCE_LINES, 'line');

export const LIMIT_RULES = defineRules(
  'Limits',
  { level: 1, schemes: ANY_SCHEME, guideline: 'format.html' },
  {
    'sentence-too-long': {
      isOwn: true,
      explanation: `A sentence has at most ${SENTENCE_LIMIT}. A longer one is not read, and the rest of the file is.`,
    },
    'line-too-long': {
      isOwn: true,
      explanation: `A line has at most ${LINE_LIMIT}. A sentence with a longer one is not read, and the rest of the file is.`,
    },
  },
);

export function reportExcess({ what, line, size }: Excess, report: Report<typeof LIMIT_RULES>): void {
  const span = { line, start: 0, end: 1 };
  if (what === 'lines') {
    const message = `This sentence has ${counted(size, 'line')}, and Stemma reads up to ${SENTENCE_LIMIT}. Are empty lines missing?`;
    report('sentence-too-long', span, message);
  } else {
    report(
      'line-too-long',
      span,
      `This line has ${counted(size, 'character')}, and Stemma reads up to ${LINE_LIMIT}.`,
    );
  }
}
