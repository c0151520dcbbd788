import { ANY_SCHEME, defineRules } from '../rule';

/** The review and the parsers report these. They stand here so that they can be set and silenced like any other. */
export const REVIEW_RULES = defineRules(
  'The review',
  { level: 3, schemes: ANY_SCHEME, guideline: 'u/dep/index.html' },
  {
    'suspicious-arc': {
      severity: 'info',
      isOwn: true,
      explanation:
        'The review finds another head or relation far likelier, going by the rest of the treebank. It is reported in the editor and by `stemma review`.',
    },
    'suspicious-cell': {
      severity: 'info',
      isOwn: true,
      explanation:
        'The review finds another tag, lemma, feature or DEPS far likelier, going by the rest of the treebank. It is reported in the editor and by `stemma review --kind all`.',
    },
    'disputed-arc': {
      severity: 'info',
      isOwn: true,
      explanation:
        'The parsers that completed this tree disagree on the arc. It is marked in the editor until you change it or keep it.',
    },
  },
);
