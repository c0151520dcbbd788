/**
 * The file format of every model. Little-endian throughout:
 *
 *     "STEMMA\r\n"  format version (u32)  header length (u32)  header (JSON)  arrays  checksum (u32)
 *
 * The line end in the signature shows up a file that git or a text editor has converted.
 */
import * as z from 'zod/mini';
import { hashBytes } from './hash';

const MODEL_FORMAT_VERSION = 1;

const ARRAY_TYPES = { int8: Int8Array, int16: Int16Array, int32: Int32Array, float32: Float32Array };
type ArrayType = keyof typeof ARRAY_TYPES;
type ArrayOf = { int8: Int8Array; int16: Int16Array; int32: Int32Array; float32: Float32Array };

/** What a method learned: plain JSON for the small things, typed arrays for the large. */
export interface Parameters {
  readonly settings: unknown;
  readonly arrays: Readonly<Record<string, ArrayOf[ArrayType]>>;
}

export interface Model extends Parameters {
  readonly method: string;
  readonly learnedFrom: {
    readonly name: string;
    readonly trees: number;
    readonly words: number;
  };
}

/** The message completes "The model …". */
export class ModelError extends Error {}

export function damaged(how: string): ModelError {
  return new ModelError(`is damaged: ${how}`);
}

/** `what` names the thing that has the version. */
export function refuseIfNewer(what: string, version: number, newestKnown: number): void {
  if (version <= newestKnown) return;
  throw new ModelError(
    `comes from a newer Stemma (${what} ${version}; this one reads up to ${newestKnown}): update Stemma`,
  );
}

const SIGNATURE = new TextEncoder().encode('STEMMA\r\n');
const VERSION_AT = SIGNATURE.length;
const HEADER_LENGTH_AT = VERSION_AT + 4;
const HEADER_AT = HEADER_LENGTH_AT + 4;
const CHECKSUM_BYTES = 4;

export const countSchema = z.int().check(z.nonnegative());
const headerSchema = z.object({
  method: z.string(),
  learnedFrom: z.object({ name: z.string(), trees: countSchema, words: countSchema }),
  settings: z.unknown(),
  arrays: z.array(
    z.object({ name: z.string(), type: z.enum(['int8', 'int16', 'int32', 'float32']), length: countSchema }),
  ),
});

export function encodeModel({ method, learnedFrom, settings, arrays }: Model): Uint8Array {
  const layout = Object.entries(arrays).map(([name, array]) => ({
    name,
    type: typeOf(array),
    length: array.length,
  }));
  const header = new TextEncoder().encode(JSON.stringify({ method, learnedFrom, settings, arrays: layout }));
  const parts = [
    header,
    ...Object.values(arrays).map((a) => new Uint8Array(a.buffer, a.byteOffset, a.byteLength)),
  ];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, HEADER_AT + CHECKSUM_BYTES));
  const view = new DataView(bytes.buffer);
  bytes.set(SIGNATURE);
  view.setUint32(VERSION_AT, MODEL_FORMAT_VERSION, true);
  view.setUint32(HEADER_LENGTH_AT, header.length, true);
  let offset = HEADER_AT;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  view.setInt32(offset, hashBytes(bytes.subarray(0, offset)), true);
  return bytes;
}

export function decodeModel(bytes: Uint8Array): Model {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  checkEnvelope(bytes, view);
  let offset = HEADER_AT + view.getUint32(HEADER_LENGTH_AT, true);
  const header = readChecked(headerSchema, parseJson(bytes.subarray(HEADER_AT, offset)));
  const arrays = header.arrays.map(({ name, type, length }) => {
    const start = offset;
    offset += length * ARRAY_TYPES[type].BYTES_PER_ELEMENT;
    if (offset > bytes.length - CHECKSUM_BYTES) throw damaged(`its array "${name}" is cut short`);
    // A copy, because a view would have to be aligned.
    return [name, new ARRAY_TYPES[type](new Uint8Array(bytes.subarray(start, offset)).buffer)] as const;
  });
  return { ...header, arrays: Object.fromEntries(arrays) };
}

/** Checks JSON that came out of a model file. */
export function readChecked<Value>(schema: z.ZodMiniType<Value>, json: unknown): Value {
  const result = schema.safeParse(json);
  if (!result.success) throw damaged(`"${result.error.issues[0].path.join('.')}" is not as expected`);
  return result.data;
}

export function readArray<Type extends ArrayType>(
  { arrays }: Parameters,
  name: string,
  type: Type,
  length?: number,
): ArrayOf[Type] {
  const array: unknown = arrays[name];
  if (!(array instanceof ARRAY_TYPES[type]) || (length !== undefined && array.length !== length)) {
    throw damaged(`its array "${name}" is missing or has the wrong size`);
  }
  return array as ArrayOf[Type];
}

/** The arrays of one model, named for their place within another. */
export function nestArrays(name: string, { arrays }: Parameters): Parameters['arrays'] {
  return Object.fromEntries(Object.entries(arrays).map(([key, array]) => [`${name}/${key}`, array]));
}

/** The model whose arrays `nestArrays` named. */
export function nestedParameters({ arrays }: Parameters, name: string, settings: unknown): Parameters {
  const own = Object.entries(arrays).filter(([key]) => key.startsWith(`${name}/`));
  return {
    settings,
    arrays: Object.fromEntries(own.map(([key, array]) => [key.slice(name.length + 1), array])),
  };
}

function checkEnvelope(bytes: Uint8Array, view: DataView): void {
  const matches = (length: number): boolean =>
    SIGNATURE.subarray(0, length).every((byte, at) => bytes[at] === byte);
  if (!matches('STEMMA'.length)) throw new ModelError('is not a Stemma model, or is damaged at its start');
  if (bytes.length < HEADER_AT + CHECKSUM_BYTES) throw damaged('it is cut short');
  if (!matches(SIGNATURE.length)) throw damaged('its line ends were converted as if it were text');
  refuseIfNewer('format', view.getUint32(VERSION_AT, true), MODEL_FORMAT_VERSION);
  const end = bytes.length - CHECKSUM_BYTES;
  if (view.getInt32(end, true) !== hashBytes(bytes.subarray(0, end))) {
    throw damaged('it is cut short or was changed after it was written');
  }
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged('its header is not JSON');
  }
}

function typeOf(array: ArrayOf[ArrayType]): ArrayType {
  if (array instanceof Int8Array) return 'int8';
  if (array instanceof Int16Array) return 'int16';
  return array instanceof Int32Array ? 'int32' : 'float32';
}
