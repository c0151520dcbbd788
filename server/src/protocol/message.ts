/** A custom message is declared once, with its types, and both ends use that declaration. */

export interface RequestMessage<Params, Result> {
  readonly method: string;
  /** Never set: it only carries the types. */
  readonly types?: (params: Params) => Result;
}

export type Notification<Params> = RequestMessage<Params, void>;

export function request<Params, Result>(name: string): RequestMessage<Params, Result> {
  return { method: `stemma/${name}` };
}

export function notification<Params>(name: string): Notification<Params> {
  return request(name);
}
