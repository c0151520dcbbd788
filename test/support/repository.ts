import { block } from './documents';

export const README = `# Summary

Sentences about goats, made up for these tests alone.

# Changelog

=== Machine-readable metadata (DO NOT REMOVE!) ===
Data available since: UD v2.19
License: CC BY-SA 4.0
Includes text: yes
Parallel: no
Genre: fiction news
Lemmas: automatic
UPOS: automatic
XPOS: not available
Features: not available
Relations: automatic
Contributors: Stemma
Contributing: here
Contact: goats@example.org
`;

/** Valid sentences of five words. Each `part` has its own. */
export const goats = (part: string, count: number) =>
  Array.from({ length: count }, (_, index) =>
    block(
      `old/ADJ/2/amod goats/NOUN/3/nsubj climb/VERB/0/root high/ADJ/5/amod ${part}${index}/NOUN/3/obj`,
      `${part}-${index}`,
    ),
  ).join('');

/** The smallest treebank that UD takes, but for CONTRIBUTING.md, whose text is UD's. */
export const REPOSITORY = {
  'qa_goats-ud-test.conllu': goats('test', 20),
  'README.md': README,
  'LICENSE.txt': 'CC BY-SA 4.0\n',
};
