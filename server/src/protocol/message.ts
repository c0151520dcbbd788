/** A custom message is declared once, with its types, and both ends use that declaration. */

export interface Request<Params, Result> {
  readonly method: string;
  /** Never set: it only carries the types. */
  readonly types?: (params: Params) => Result;
}

export type Notification<Params> = Request<Params, void>;

export function request<Params, Result>(name: string): Request<Params, Result> {
  return { method: `stemma/${name}` };
}

export function notification<Params>(name: string): Notification<Params> {
  return request(name);
}
