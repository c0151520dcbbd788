/** Keeps the editor from reading a form or a file's name as its own markup. */

/** `$(name)` in a label is an icon. */
export function withoutIcons(label: string): string {
  return label.replaceAll('$(', '\\$(');
}

/** `[text](address)` in a notification is a link, which may run a command. */
export function withoutLinks(message: string): string {
  return message.replaceAll('](', ']\u200B(');
}
