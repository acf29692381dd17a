import { Maximize2, Minimize2 } from 'lucide-react';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
import { studio, useStudio, type Stage } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';

const useLargeView = create<{ element: HTMLElement | null; displaced?: Stage }>(() => ({ element: null }));

function keepElement(element: HTMLElement | null): void {
  useLargeView.setState({ element });
}

// In the canvas's place, not in a dialog, so that the seed and the settings stay within reach.
const LARGE_VIEW: Stage = {
  placement: 'instead',
  Component: () => <div ref={keepElement} className="large-preview" />,
};

function enlargePreview(): void {
  useLargeView.setState({ displaced: studio().stage });
  useStudio.setState({ stage: LARGE_VIEW });
}

export function shrinkPreview(): void {
  if (studio().stage === LARGE_VIEW) useStudio.setState({ stage: useLargeView.getState().displaced });
}

const ENLARGE = <IconButton icon={Maximize2} className="corner" label="Enlarge" onClick={enlargePreview} />;
const SHRINK = (
  <IconButton icon={Minimize2} className="corner" label="Back to the level" keys="Escape" onClick={shrinkPreview} />
);

export function Preview({ children, ...rest }: ComponentProps<'figure'>): ReactNode {
  const large = useLargeView(({ element }) => element);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', ({ key }) => key === 'Escape' && shrinkPreview(), listening);
    return () => {
      listening.abort();
      shrinkPreview();
    };
  }, []);
  const toggle = large ? SHRINK : ENLARGE;
  return (
    <div className="preview-frame">
      <figure aria-label="Preview" {...rest}>
        {children}
      </figure>
      {toggle}
      {large &&
        createPortal(
          <>
            <figure aria-label="Large view">{children}</figure>
            {toggle}
          </>,
          large,
        )}
    </div>
  );
}
