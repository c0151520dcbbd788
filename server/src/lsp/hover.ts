/** Joins the features' hover sections into one, in which nothing from the treebank is read as markup or as a terminal escape. */
import { MarkupKind } from 'vscode-languageserver/node';
import { placeAt } from './places';
import type { ServerFeature, HoverSection } from './session';

export const serveHover: ServerFeature = (session) => {
  const isMarkdown = session.capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown);
  session.connection.onHover(({ textDocument, position }) => {
    const place = placeAt(session, textDocument.uri, position);
    const sections = place
      ? session.hoverSources.flatMap((source) => source(place)).map(withoutControls)
      : [];
    if (sections.length === 0) return null;
    return {
      contents: isMarkdown
        ? { kind: MarkupKind.Markdown, value: sections.map(asMarkdown).join('\n\n---\n\n') }
        : { kind: MarkupKind.PlainText, value: sections.map(asPlainText).join('\n\n') },
    };
  });
  return { hoverProvider: true };
};

function withoutControls({ title, lines, link }: HoverSection): HoverSection {
  const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\uFFFD');
  return { title: title && printable(title), lines: lines.map(printable), link };
}

function asMarkdown({ title, lines, link }: HoverSection): string {
  const heading = title === undefined ? [] : [`**${escapeMarkdown(title.trim())}**`];
  const footer = link ? [`[${escapeMarkdown(link.label)}](<${encodeURI(link.url)}>)`] : [];
  // Two spaces end a line without starting a paragraph.
  return [...heading, ...lines.map(escapeMarkdown), ...footer].join('  \n');
}

function asPlainText({ title, lines, link }: HoverSection): string {
  return [title, ...lines, link && `${link.label}: ${link.url}`]
    .filter((line) => line !== undefined)
    .join('\n');
}

/** Also whatever would start a list, or make a link of an address. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&~|$#@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi, '\\$&');
}
