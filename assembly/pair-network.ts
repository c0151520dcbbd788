/**
 * The inner loops of the precedence linearizer's network, in AssemblyScript with 128-bit SIMD. `npm run build`
 * compiles them, and `server/src/order/precedence/kernels.ts` calls them and says what each does.
 *
 * A `usize` is an address or a length in bytes. Only IEEE operations are used, in a fixed order, so every processor
 * gives the same bits.
 */

/** As `HIDDEN_UNITS` in `kernels.ts`, and `CHANNELS` in `scores.ts`. */
const HIDDEN_UNITS: usize = 48;
const CHANNELS: usize = 5;

const FLOAT: usize = 4;
const VECTOR: usize = 16;
/** Half a row, or one channel's output weights. */
const LAYER: usize = HIDDEN_UNITS * FLOAT;
const ROW: usize = 2 * LAYER;
const PAIR: usize = CHANNELS * FLOAT;

function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

function addTo(target: usize, value: v128): void {
  v128.store(target, f32x4.add(v128.load(target), value));
}

function sumOfLanes(vector: v128): f32 {
  const halves = f32x4.add(vector, f32x4.shuffle(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function rowAt(rows: usize, index: i32): usize {
  return load<u32>(rows + <usize>index * sizeof<u32>());
}

export function sumRows(sums: usize, width: usize, table: usize, rows: usize, count: i32): void {
  // Four vectors at a time, whose sums stay in registers.
  for (let at: usize = 0; at < width * FLOAT; at += 4 * VECTOR) {
    let a = f32x4.splat(0), b = a, c = a, d = a; // prettier-ignore
    for (let index = 0; index < count; index++) {
      const weights = table + rowAt(rows, index) * ROW + at;
      a = f32x4.add(a, v128.load(weights));
      b = f32x4.add(b, v128.load(weights, VECTOR));
      c = f32x4.add(c, v128.load(weights, 2 * VECTOR));
      d = f32x4.add(d, v128.load(weights, 3 * VECTOR));
    }
    v128.store(sums + at, a);
    v128.store(sums + at, b, VECTOR);
    v128.store(sums + at, c, 2 * VECTOR);
    v128.store(sums + at, d, 3 * VECTOR);
  }
}

export function sumSavedRows(
  sums: usize,
  width: usize,
  table: usize,
  rows: usize,
  count: i32,
  unit: f32,
): void {
  const scale = f32x4.splat(unit);
  for (let at: usize = 0; at < width; at += VECTOR) {
    let a = i32x4.splat(0), b = a, c = a, d = a; // prettier-ignore
    for (let index = 0; index < count; index++) {
      const levels = v128.load(table + rowAt(rows, index) * 2 * HIDDEN_UNITS + at);
      const sizes = i8x16.abs(levels);
      const low = i16x8.extmul_low_i8x16_s(levels, sizes);
      const high = i16x8.extmul_high_i8x16_s(levels, sizes);
      a = i32x4.add(a, i32x4.extend_low_i16x8_s(low));
      b = i32x4.add(b, i32x4.extend_high_i16x8_s(low));
      c = i32x4.add(c, i32x4.extend_low_i16x8_s(high));
      d = i32x4.add(d, i32x4.extend_high_i16x8_s(high));
    }
    const target = sums + at * FLOAT;
    v128.store(target, f32x4.mul(f32x4.convert_i32x4_s(a), scale));
    v128.store(target, f32x4.mul(f32x4.convert_i32x4_s(b), scale), VECTOR);
    v128.store(target, f32x4.mul(f32x4.convert_i32x4_s(c), scale), 2 * VECTOR);
    v128.store(target, f32x4.mul(f32x4.convert_i32x4_s(d), scale), 3 * VECTOR);
  }
}

/** Four units of the hidden layer. `first`, `second` and `whole` point into those inputs' rows of sums. */
function hiddenOf(first: usize, second: usize, whole: usize): v128 {
  const input = f32x4.add(f32x4.add(v128.load(first), v128.load(whole)), v128.load(second, LAYER));
  return f32x4.pmax(f32x4.splat(0), input);
}

export function addPairScores(scores: usize, sums: usize, itemCount: usize, output: usize): void {
  const whole = sums + itemCount * ROW;
  for (let first = sums; first < whole; first += ROW) {
    for (let second = sums; second < whole; second += ROW, scores += PAIR) {
      if (first == second) continue;
      let s0 = f32x4.splat(0), s1 = s0, s2 = s0, s3 = s0, s4 = s0; // prettier-ignore
      for (let at: usize = 0; at < LAYER; at += VECTOR) {
        const hidden = hiddenOf(first + at, second + at, whole + at);
        s0 = plusProduct(s0, hidden, v128.load(output + at));
        s1 = plusProduct(s1, hidden, v128.load(output + at, LAYER));
        s2 = plusProduct(s2, hidden, v128.load(output + at, 2 * LAYER));
        s3 = plusProduct(s3, hidden, v128.load(output + at, 3 * LAYER));
        s4 = plusProduct(s4, hidden, v128.load(output + at, 4 * LAYER));
      }
      addTo(scores, f32x4(sumOfLanes(s0), sumOfLanes(s1), sumOfLanes(s2), sumOfLanes(s3)));
      store<f32>(scores, load<f32>(scores, 4 * FLOAT) + sumOfLanes(s4), 4 * FLOAT);
    }
  }
}

export function backPropagate(
  scoreGradient: usize,
  sums: usize,
  itemCount: usize,
  output: usize,
  sumGradient: usize,
  outputGradient: usize,
  leastGradient: f32,
): bool {
  const whole = itemCount * ROW;
  let hasError = false;
  for (let first: usize = 0; first < whole; first += ROW) {
    for (let second: usize = 0; second < whole; second += ROW, scoreGradient += PAIR) {
      const size = sumOfLanes(f32x4.abs(v128.load(scoreGradient))) + abs(load<f32>(scoreGradient, 4 * FLOAT));
      if (size < leastGradient) continue;
      hasError = true;
      for (let at: usize = 0; at < LAYER; at += VECTOR) {
        const hidden = hiddenOf(sums + first + at, sums + second + at, sums + whole + at);
        let error = f32x4.splat(0);
        for (let channel: usize = 0; channel < CHANNELS; channel++) {
          const slope = v128.load32_splat(scoreGradient + channel * FLOAT);
          error = plusProduct(error, slope, v128.load(output + channel * LAYER + at));
          addTo(outputGradient + channel * LAYER + at, f32x4.mul(slope, hidden));
        }
        error = v128.and(error, f32x4.gt(hidden, f32x4.splat(0)));
        addTo(sumGradient + first + at, error);
        addTo(sumGradient + second + LAYER + at, error);
        addTo(sumGradient + whole + at, error);
      }
    }
  }
  return hasError;
}

export function descendRows(
  gradient: usize,
  width: usize,
  table: usize,
  rows: usize,
  count: i32,
  squares: usize,
  rate: f32,
): void {
  const length = width * FLOAT;
  let square = f32x4.splat(0);
  for (let at: usize = 0; at < length; at += VECTOR)
    square = plusProduct(square, v128.load(gradient + at), v128.load(gradient + at));
  const meanSquare = sumOfLanes(square) / <f32>width;
  if (meanSquare == 0) return;
  for (let index = 0; index < count; index++) {
    const row = rowAt(rows, index);
    const total = load<f32>(squares + row * FLOAT) + meanSquare;
    store<f32>(squares + row * FLOAT, total);
    const step = f32x4.splat(-rate / sqrt(total));
    const weights = table + row * ROW;
    for (let at: usize = 0; at < length; at += 2 * VECTOR) {
      addTo(weights + at, f32x4.mul(step, v128.load(gradient + at)));
      addTo(weights + at + VECTOR, f32x4.mul(step, v128.load(gradient + at, VECTOR)));
    }
  }
  for (let at: usize = 0; at < length; at += VECTOR) v128.store(gradient + at, f32x4.splat(0));
}

export function descendOutput(gradient: usize, output: usize, squares: usize, rate: f32): void {
  for (let at: usize = 0; at < CHANNELS * LAYER; at += VECTOR) {
    const slope = v128.load(gradient + at);
    const total = plusProduct(v128.load(squares + at), slope, slope);
    v128.store(squares + at, total);
    addTo(output + at, f32x4.div(f32x4.mul(f32x4.splat(-rate), slope), f32x4.sqrt(total)));
    v128.store(gradient + at, f32x4.splat(0));
  }
}
