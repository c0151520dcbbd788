import { ANY_SCHEME, defineRules } from '../rule';

export const FILE_RULES = defineRules(
  'The file',
  { level: 1, schemes: ANY_SCHEME, guideline: 'format.html' },
  {
    'not-utf8': { isOwn: true, explanation: 'The file is in UTF-8.' },
    'byte-order-mark': { isOwn: true, explanation: 'The file does not start with a byte order mark.' },
    'non-unix-newline': { explanation: 'Lines end with LF alone.' },
    'non-unique-sent-id': { level: 2, explanation: 'No two sentences have one sent_id.' },
  },
);
