/** What the head picker and the relation picker list. */
import { isFilled } from '../../conllu/row';
import { isRootRelation } from '../../conllu/universal';
import { isRefusal } from '../../edits/result';
import { HEAD_CHOICES, RELATION_CHOICES, type Choices, type Refusal } from '../../protocol/editing';
import type { LineParams } from '../../protocol/session';
import { explainRelation } from '../../glossary/glossary';
import type { Lexicon } from '../../lexicon/lexicon';
import { suggestRelations } from '../../lexicon/suggestions';
import { needsSingleRoot, NO_HEAD, ROOT } from '../../tree/tree';
import { nameOf, quoteForm } from '../../wording/forms';
import { requestLexicon } from '../../workspace/open/lexicon-task';
import { parserTask } from '../../workspace/open/parser-task';
import { handle, type ServerFeature } from '../session';
import { describeEvidence, describeHead } from './evidence';
import { likelyHeads } from './likely-heads';
import { rowAt, type RowPlace } from './rows';

export const serveChoices: ServerFeature = (session) => {
  const choose = async (
    params: LineParams,
    list: (place: RowPlace, lexicon: Lexicon) => Choices | Promise<Choices>,
  ): Promise<Choices | Refusal> => {
    const place = rowAt(session, params);
    if (isRefusal(place)) return place;
    if (!place.sentence.words.includes(place.row)) {
      return { refusal: `${nameOf(place.row)} is no word, and only words have a head.` };
    }
    return list(place, await requestLexicon(place.file));
  };
  handle(session, HEAD_CHOICES, (params) => choose(params, headChoices));
  handle(session, RELATION_CHOICES, (params) =>
    choose(params, (place, lexicon) => relationChoices(place, lexicon, params.head ?? place.row.head)),
  );
  return {};
};

async function headChoices(place: RowPlace, lexicon: Lexicon): Promise<Choices> {
  const { row, file } = place;
  // This list comes from the lexicon while no parser is ready. Asking for one now makes it ready for later lists.
  parserTask(file, 'completion').request('requested');
  const lacksRelation = !isFilled(row.deprel) || isRootRelation(row.deprel);
  const choices = (await likelyHeads(place, lexicon)).map(({ head, makesCycle }) => {
    const { id, word, tag } = describeHead(head);
    const isRootByRule = !head && needsSingleRoot(file.document.dialect.scheme);
    return {
      value: id,
      label: `${id} ${word}`,
      description: joined(tag, id === row.head && 'current', makesCycle && 'would make a cycle'),
      needsRelation: lacksRelation && !isRootByRule && !makesCycle,
    };
  });
  return { title: `Head of ${quoteForm(row.form)} (${row.id})`, choices };
}

function relationChoices({ file, sentence, row }: RowPlace, lexicon: Lexicon, headId: string): Choices {
  const { scheme } = file.document.dialect;
  const index = sentence.words.findIndex(({ id }) => id === headId);
  const head = index >= 0 ? index + 1 : headId === '0' ? ROOT : NO_HEAD;
  const choices = suggestRelations(lexicon, sentence, row, head, scheme).map(({ value, evidence }) => ({
    value,
    label: value,
    description: joined(
      value === row.deprel && 'current',
      describeEvidence(evidence),
      explainRelation(value, scheme)?.meaning,
    ),
  }));
  const toHead = index >= 0 ? ` to ${quoteForm(sentence.words[index].form)}` : '';
  return { title: `Relation of ${quoteForm(row.form)}${toHead}`, choices };
}

function joined(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
