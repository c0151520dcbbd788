/** Every parser, by the name that commands, settings and model files use. */
import { ensemble, MEMBER_METHODS } from './ensemble';
import type { ParserMethod } from './parser';

export const PARSER_METHODS = { ...MEMBER_METHODS, ensemble } satisfies Record<string, ParserMethod>;
export type ParserMethodName = keyof typeof PARSER_METHODS;
export const PARSER_METHOD_NAMES = Object.keys(PARSER_METHODS) as readonly ParserMethodName[];

export function isParserMethod(name: string): name is ParserMethodName {
  return Object.hasOwn(PARSER_METHODS, name);
}
