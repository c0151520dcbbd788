import type { MeasureText } from '../../server/src/drawing/text';

export function measureIn(fontFamily: () => string): MeasureText {
  const canvas = document.createElement('canvas').getContext('2d');
  let lastSize = 0;
  return (text, fontSize) => {
    if (!canvas) throw new Error('Text cannot be measured here.');
    if (fontSize !== lastSize) canvas.font = `${(lastSize = fontSize)}px ${fontFamily()}`;
    return canvas.measureText(text).width;
  };
}

let pageFont: string | undefined;

/** In the page's own font. */
export const measure = measureIn(() => (pageFont ??= getComputedStyle(document.body).fontFamily));
