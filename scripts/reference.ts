/** The rule reference and the schema of `.stemma.json`, both made from the rules themselves. */
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import * as z from 'zod/mini';
import { guidelineUrl, RULE_FAMILIES } from '../server/src/checks/catalogue';
import type { Rule } from '../server/src/checks/rule';
import { SCHEMES } from '../server/src/conllu/scheme';
import { settingsSchema } from '../server/src/workspace/files/project-settings';
import { ROOT } from './project';

const INTRODUCTION = `# Rules

<!-- Made by "npm run reference" from server/src/checks/rules. Edit those, not this. -->

Every code that Stemma reports, linked to its guideline. [Checks](checks.md) explains levels, schemes and severities.
A rule is an error, and holds in every scheme, unless a note says otherwise. Codes noted as “own” are Stemma's; the others
have the official validator's names. “Fix all” and \`check --fix\` make the **certain fixes**. A **likely fix** is
made only when you pick it, or name its rule in \`check --fix-rule\`.`;

function entryOf({
  code,
  level,
  severity,
  schemes,
  isOwn,
  explanation,
  certainFix,
  likelyFix,
}: Rule): string {
  const notes = [
    severity !== 'error' && severity,
    schemes.length < SCHEMES.length && schemes.join(' and ').toUpperCase(),
    isOwn === true && 'own',
  ];
  const text = [
    explanation,
    certainFix && `**Certain fix:** ${certainFix}`,
    likelyFix && `**Likely fix:** ${likelyFix}`,
  ]
    .filter(Boolean)
    .join(' ');
  const facts = [`level ${level}`, ...notes].filter(Boolean).join(', ');
  return `- [\`${code}\`](${guidelineUrl(code) ?? ''}) (${facts}). ${text}`;
}

/** Each file's path and its text. */
export async function referenceFiles(): Promise<[path: string, text: string][]> {
  const sections = RULE_FAMILIES.map(({ title, rules }) => `## ${title}\n\n${rules.map(entryOf).join('\n')}`);
  const schema = z.toJSONSchema(settingsSchema(), { target: 'draft-7' });
  const texts = {
    'docs/rules.md': [INTRODUCTION, ...sections].join('\n\n'),
    'client/schemas/stemma.schema.json': JSON.stringify({
      ...schema,
      allowComments: true,
      allowTrailingCommas: true,
    }),
  };
  return Promise.all(
    Object.entries(texts).map(async ([name, text]): Promise<[string, string]> => {
      const filepath = join(ROOT, name);
      return [filepath, await format(text, { ...(await resolveConfig(filepath)), filepath })];
    }),
  );
}
