/**
 * The network's inner loops, which run as WebAssembly SIMD (assembly/pair-network.ts), and the memory that they work in.
 * They check no bounds within that memory, so a row's number must come from the model's own vocabulary.
 */
import compiled from './compiled-kernels';

export const HIDDEN_UNITS = 48;
/** A row of the embeddings holds a feature's `asFirst`, then its `asSecond`. */
export const ROW_WIDTH = 2 * HIDDEN_UNITS;

/** The `byteOffset` of an array of `withKernels`, or of a place in one. */
type Address = number;

/** `sums` has a row for each item and then one for the whole domain. `output` has a row for each channel. */
export interface Kernels {
  /** Sets `sums` to the sum of the first `width` weights of some rows of a table. */
  sumRows(sums: Address, width: number, table: Address, rows: Address, count: number): void;
  /** The same for the levels of a `SavedTable`. */
  sumSavedRows(
    sums: Address,
    width: number,
    table: Address,
    rows: Address,
    count: number,
    unit: number,
  ): void;
  addPairScores(scores: Address, sums: Address, itemCount: number, output: Address): void;
  /** Adds to the last two gradients, for each pair whose own is `leastGradient` or more. Gives 0 if none is. */
  backPropagate(
    scoreGradient: Address,
    sums: Address,
    itemCount: number,
    output: Address,
    sumGradient: Address,
    outputGradient: Address,
    leastGradient: number,
  ): number;
  /** A step of AdaGrad, with one of `squares` for each row. It leaves the gradient at zero. */
  descendRows(
    gradient: Address,
    width: number,
    table: Address,
    rows: Address,
    count: number,
    squares: Address,
    rate: number,
  ): void;
  /** A step of AdaGrad, with one of `squares` for each weight. It leaves the gradient at zero. */
  descendOutput(gradient: Address, output: Address, squares: Address, rate: number): void;
}

/** TypeScript declares WebAssembly only together with the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

const PAGE_BYTES = 65_536;
const CACHE_LINE_BYTES = 64;

interface ArrayType<Values> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Values;
}
type Layout = Readonly<Record<string, readonly [type: ArrayType<unknown>, length: number]>>;
export type ArraysOf<Given extends Layout> = { readonly [Name in keyof Given]: InstanceType<Given[Name][0]> };

let module: object | undefined;

/** Arrays of zeros in a memory of their own, which is collected with them, and the kernels that work on it. */
export function withKernels<const Given extends Layout>(
  layout: Given,
): ArraysOf<Given> & { kernels: Kernels } {
  let end = 0;
  const places = Object.entries(layout).map(([name, [Type, length]]) => {
    const start = end;
    end += Math.ceil((length * Type.BYTES_PER_ELEMENT) / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    return { name, Type, start, length };
  });
  const pages = Math.ceil(end / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  module ??= new WebAssembly.Module(compiled);
  const arrays = places.map(({ name, Type, start, length }) => [
    name,
    new Type(memory.buffer, start, length),
  ]);
  return {
    ...(Object.fromEntries(arrays) as ArraysOf<Given>),
    kernels: new WebAssembly.Instance(module, { env: { memory } }).exports,
  };
}
