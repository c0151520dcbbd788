/** Past these a sentence is refused unread. Real treebanks stay below 1,000 words and 5,000 characters. */
export const MAX_SENTENCE_LINES = 5000;
export const MAX_LINE_CHARACTERS = 100_000;
