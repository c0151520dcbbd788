import { expect, it } from 'vitest';
import { spearman } from '../../server/src/order/measures';
import { spellOrder } from '../../server/src/views/spell-order';
import { correlation } from '../../server/src/wording/figures';
import { tree } from '../support/documents';

const list = tree('a/NOUN/0/root ,/PUNCT/3/punct b/NOUN/1/conj ,/PUNCT/5/punct c/NOUN/1/conj');

it('numbers like words only where the lines would hide that they moved', () => {
  expect(spellOrder(list, [1, 4, 3, 2, 5])).toBe('a ,[4] b ,[2] c');
  expect(spellOrder(list, [1, 2, 3, 5, 4])).toBe('a , b c ,');
});

it('writes a ρ of 1 only for equal orders', () => {
  for (let length = 2; length <= 400; length++) {
    const order = Array.from({ length }, (_, index) => index + 1);
    expect(correlation(spearman(order))).toBe('1.00');
    expect(Number(correlation(spearman([2, 1, ...order.slice(2)])).replace('−', '-'))).toBeLessThan(1);
  }
  expect([0.9964, 0.984, -0.999].map(correlation)).toEqual(['0.996', '0.98', '−0.999']);
});
