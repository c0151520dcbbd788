/** Markdown as GitHub reads it. */

/** The word joiner keeps GitHub from making a mention of `@name`, a link of `#12` or an address, or an emoji of `:x:`. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\r\n]+/g, ' ')
    .replace(/[\\`*_[\]<>|~&#$!]|^[-+]|(?<=^\d+)[.)]/g, '\\$&')
    .replace(/@|#(?=\d)|:(?=\/\/|[\w\\+-]+:)|www(?=\.)/g, '$&\u2060');
}
