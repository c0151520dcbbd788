import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { PageState, SectionName } from '../../../server/src/protocol/panel';
import { foldedSections, noteFolded } from '../client';
import { Icon } from './icon';

/** The section that a command last asked for. */
export const RevealContext = createContext<PageState['reveal']>(null);

/** A section that comes back, as after a broken sentence, does not answer the same request again. */
const answered = new WeakSet<object>();

interface SectionProps {
  readonly name: SectionName;
  readonly title: string;
  readonly aside?: string;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** While it is folded, nothing in it is drawn. */
export function Section({ name, title, aside, tools, children }: SectionProps): VNode {
  const [isFolded, setFolded] = useState(() => foldedSections().includes(name));
  const element = useRef<HTMLElement>(null);
  const reveal = useContext(RevealContext);
  const fold = (folds: boolean): void => {
    setFolded(folds);
    noteFolded(name, folds);
  };
  useEffect(() => {
    if (reveal?.section !== name || answered.has(reveal)) return;
    if (isFolded) return fold(false);
    answered.add(reveal);
    element.current?.scrollIntoView({ block: 'nearest' });
    if (reveal.takesFocus) element.current?.querySelector<HTMLElement>('.picture[tabindex]')?.focus();
  }, [reveal, isFolded]);
  return (
    <section ref={element} id={name} aria-label={title}>
      <div class="bar">
        <h2>
          <button class="quiet" aria-expanded={!isFolded} onClick={() => fold(!isFolded)}>
            <Icon name={isFolded ? 'right' : 'down'} />
            {title}
          </button>
        </h2>
        <span class="aside">{aside}</span>
        {!isFolded && tools}
      </div>
      {!isFolded && children}
    </section>
  );
}
