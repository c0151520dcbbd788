/** The sentences of a file whose order its model thinks least likely. */
import type { WordLink } from './links';
import { request } from './message';
import type { DocumentParams } from './session';

export interface MarkedOrder {
  /** To the word that is most out of place. */
  readonly link: WordLink;
  /** Its sent_id, or failing one its line. */
  readonly name: string;
  /** The words around that word, with its phrase in brackets. */
  readonly excerpt: string;
  /** In bits. */
  readonly surprise: number;
  readonly reasons: readonly string[];
}

/** The most surprising first, or whole sentences on why there is no list. */
export const FIND_MARKED_ORDERS = request<DocumentParams, readonly MarkedOrder[] | string>(
  'findMarkedOrders',
);
