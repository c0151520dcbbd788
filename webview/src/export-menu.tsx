import type { VNode } from 'preact';
import { FIGURES, FILE_FORMATS, type Figure, type FileFormat } from '../../server/src/protocol/panel';
import { ask } from './client';
import { useSentence } from './context';
import { exportFigure } from './export';
import { Menu } from './parts/menu';
import { treeOptionsOf } from './tree/tree-options';

const OFFERS: Readonly<Record<Figure, { name: string; formats: readonly FileFormat[]; needsOrder?: true }>> =
  {
    arcs: { name: 'Arcs', formats: ['svg', 'png', 'tex'] },
    tree: { name: 'Top-down tree', formats: ['svg', 'png'] },
    orders: { name: 'Word order', formats: ['svg', 'png'], needsOrder: true },
    poset: { name: 'Weighted posets', formats: ['svg', 'png'], needsOrder: true },
  };

export function ExportMenu(): VNode {
  const { sentence, preferences } = useSentence();
  const save = (figure: Figure, format: FileFormat): void => {
    exportFigure(figure, format, sentence.view, treeOptionsOf(preferences)).then(
      (content) => ask('save', { figure, format, content }),
      (error: unknown) => ask('complain', `The figure could not be made. ${String(error)}`),
    );
  };
  return (
    <Menu label="Export" closesOnClick>
      <div class="exports">
        {FIGURES.filter((figure) => sentence.view.wordOrder ?? !OFFERS[figure].needsOrder).map((figure) => (
          <>
            <span>{OFFERS[figure].name}</span>
            {OFFERS[figure].formats.map((format) => (
              <button
                aria-label={`${OFFERS[figure].name} as ${FILE_FORMATS[format]}`}
                onClick={() => save(figure, format)}
              >
                {FILE_FORMATS[format]}
              </button>
            ))}
          </>
        ))}
      </div>
    </Menu>
  );
}
