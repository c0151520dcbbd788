/** Keeps the editor from reading a form or a file's name as its own markup. */
export { withoutLinks } from '../../server/src/wording/notifications';

/** `$(name)` in a label is an icon. */
export function withoutIcons(label: string): string {
  return label.replaceAll('$(', '\\$(');
}
