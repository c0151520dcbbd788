/** A figure as the content of a file. Whatever the theme, it is dark on white. */
import type { TreeOptions } from '../../server/src/drawing/arcs';
import { drawFigure } from '../../server/src/drawing/figures';
import { serialiseSvg } from '../../server/src/drawing/serialise';
import type { Drawing } from '../../server/src/drawing/svg';
import { FIGURE_FONT } from '../../server/src/drawing/text';
import { writeTikz } from '../../server/src/drawing/tikz';
import type { Figure, FileFormat } from '../../server/src/protocol/panel';
import type { SentenceView } from '../../server/src/protocol/sentence-view';
import { layOut } from './layout';
import { measureIn } from './measure';

/** About 300 dots an inch. */
const PNG_SCALE = 3;
/** In pixels. Past this a browser's canvas comes out blank. */
const LONGEST_SIDE = 16_000;

export async function exportFigure(
  figure: Figure,
  format: FileFormat,
  view: SentenceView,
  options: TreeOptions,
): Promise<string> {
  if (format === 'tex') return writeTikz(view, options);
  const drawing = await drawFigure(figure, view, options, { measure: measureIn(() => FIGURE_FONT), layOut });
  if (!drawing) throw new Error('The sentence has no word order.');
  return format === 'svg' ? serialiseSvg(drawing) : pngOf(drawing);
}

/** In base 64. */
async function pngOf(drawing: Drawing): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([serialiseSvg(drawing)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').split(',')[1];
}
