/** `[text](address)` in a notification is a link, which may run a command. */
export function withoutLinks(message: string): string {
  return message.replaceAll('](', ']\u200B(');
}
