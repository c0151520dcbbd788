/** The order of subject, verb and object, in UD's, SUD's and Prague's relations. */
import { dependentsOf, wordIds, type Tree, type WordId } from '../tree/tree';

export const CLAUSE_ORDERS = ['SVO', 'SOV', 'VSO', 'VOS', 'OVS', 'OSV'] as const;
export type ClauseOrder = (typeof CLAUSE_ORDERS)[number];

/** Pronouns often stand elsewhere, so typologists give a language's order by clauses with two of these. */
export const NOUN_TAGS = ['NOUN', 'PROPN'];

export interface SvoClause {
  readonly order: ClauseOrder;
  readonly hasTwoNouns: boolean;
}

export function isSubjectRelation(deprel: string): boolean {
  return /^(?:nsubj|subj|Sb)(?:$|[:@$])/.test(deprel);
}

export function isObjectRelation(deprel: string): boolean {
  return /^(?:obj|dobj|comp:obj|Obj)(?:$|[:@$])/.test(deprel);
}

/** One for each pair of a subject and an object with the same head. */
export function svoClausesOf({ words, heads }: Tree): SvoClause[] {
  const dependents = dependentsOf(heads);
  return wordIds(heads).flatMap((verb) => {
    const having = (test: (deprel: string) => boolean): WordId[] =>
      dependents[verb].filter((word) => test(words[word - 1].deprel));
    return having(isSubjectRelation).flatMap((subject) =>
      having(isObjectRelation).map((object) => {
        const places = Object.entries({ S: subject, V: verb, O: object }).sort(([, a], [, b]) => a - b);
        return {
          order: places.map(([letter]) => letter).join('') as ClauseOrder,
          hasTwoNouns: [subject, object].every((word) => NOUN_TAGS.includes(words[word - 1].upos)),
        };
      }),
    );
  });
}
