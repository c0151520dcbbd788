/** The formats of `stemma diff`. */
import { headingOfChange, sumUp, describeTotal, type SentenceChange } from '../compare/compare-files';
import type { Difference } from '../compare/differences';
import { drawChangesPage } from '../drawing/changes-page';
import { viewChanges } from '../views/changes';
import { counted, grouped } from '../wording/figures';
import { isolate, shortenTo } from '../wording/forms';
import { escapeMarkdown } from './markdown';
import { print, printDocument, printJson } from './output';

interface Diff {
  readonly names: { readonly old: string; readonly new: string };
  readonly changes: readonly SentenceChange[];
  readonly isSummary: boolean;
}

export type DiffFormat = keyof typeof DIFF_REPORTERS;

export const DIFF_REPORTERS = {
  text: printText,
  json: printJsonLines,
  markdown: printMarkdown,
  html: ({ names, changes, isSummary }: Diff): void =>
    printDocument(drawChangesPage(viewChanges(names, changes, isSummary ? 0 : undefined))),
};

const LONGEST_TEXT = 100;
/** GitHub takes 65,536 characters in a comment. */
const MOST_MARKDOWN_CHARACTERS = 60_000;

function printText({ names, changes, isSummary }: Diff): void {
  const lines = [describeTotal(changes)];
  const topics = sumUp(changes);
  const repeats = topics.some(({ patterns }) => patterns.some(({ count }) => count > 1));
  const width = grouped(Math.max(0, ...topics.map(({ count }) => count))).length + 2;
  for (const { topic, count, patterns, others } of repeats || isSummary ? topics : []) {
    lines.push('', `${topic} (${grouped(count)})`);
    for (const each of patterns) lines.push(`${grouped(each.count).padStart(width)} × ${each.pattern}`);
    if (others > 0 && patterns.length > 0)
      lines.push(`${grouped(others).padStart(width)}   ${others === 1 ? 'other' : 'others'}`);
  }
  for (const change of isSummary ? [] : changes) {
    const side = change.new.blocks.length > 0 ? 'new' : 'old';
    const place = `${names[side]}:${change[side].firstLine + 1}`;
    lines.push(
      '',
      [place, change.sentId, isolate(shortenTo(LONGEST_TEXT, change.text))].filter(Boolean).join('  '),
    );
    for (const { description } of change.differences) lines.push(`  ${description}`);
  }
  print(lines.join('\n'));
}

function printJsonLines({ changes, isSummary }: Diff): void {
  if (isSummary) return sumUp(changes).forEach((topic) => printJson(topic));
  const lines = changes.flatMap((change) =>
    change.differences.flatMap((difference) => {
      const [oldLine, line] = (['old', 'new'] as const).map((side) =>
        change[side].blocks.length > 0 ? change[side].firstLine + difference.lines[side] + 1 : null,
      );
      const { description } = difference;
      return fieldsOf(difference).map((fields) =>
        JSON.stringify({ sentId: change.sentId ?? null, ...fields, description, line, oldLine }),
      );
    }),
  );
  if (lines.length > 0) print(lines.join('\n'));
}

function fieldsOf(difference: Difference): object[] {
  const { kind } = difference;
  switch (kind) {
    case 'cell':
      return difference.cells.map((cell) => ({ kind, word: difference.word, ...cell }));
    case 'comment':
      return [
        { kind, key: difference.key ?? null, old: difference.old ?? null, new: difference.new ?? null },
      ];
    default:
      return [{ kind: kind === 'boundaries' || kind === 'unread' ? 'words' : kind }];
  }
}

function printMarkdown({ names, changes, isSummary }: Diff): void {
  const lines = [`### ${escapeMarkdown(names.new)}`, '', describeTotal(changes)];
  if (changes.length > 0) lines.push('', '| Kind | Count | Change |', '| :-- | --: | :-- |');
  for (const { topic, patterns, others } of sumUp(changes)) {
    const rows = [
      ...patterns,
      ...(others > 0 ? [{ count: others, pattern: patterns.length > 0 ? 'others' : 'each different' }] : []),
    ];
    rows.forEach(({ count, pattern }, index) =>
      lines.push(`| ${index === 0 ? `**${topic}**` : ''} | ${grouped(count)} | ${escapeMarkdown(pattern)} |`),
    );
  }
  if (!isSummary && changes.length > 0) {
    lines.push('', `<details><summary>${counted(changes.length, 'sentence')}</summary>`);
    let room = MOST_MARKDOWN_CHARACTERS - lines.join('\n').length;
    for (const [index, change] of changes.entries()) {
      const heading = `**${escapeMarkdown(headingOfChange(change))}** ${escapeMarkdown(shortenTo(LONGEST_TEXT, change.text))}`;
      const items = change.differences.map(({ description }) => `- ${escapeMarkdown(description)}`);
      const section = ['', heading, '', ...items].join('\n');
      room -= section.length + 1;
      lines.push(
        room >= 0
          ? section
          : `\nThere is no room here for ${counted(changes.length - index, 'more sentence')}.`,
      );
      if (room < 0) break;
    }
    lines.push('', '</details>');
  }
  print(lines.join('\n'));
}
