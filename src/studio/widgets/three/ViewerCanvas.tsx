import { useCallback, useState, type ReactNode } from 'react';
import { Viewer } from './viewer.ts';
import './viewer.css';

interface ViewerCanvasProps {
  label: string;
  /** Shown with the message when there is no WebGL. */
  fallback?: ReactNode;
  /** Components that fill the scene in their effects, and any controls to lay over it. */
  children: (viewer: Viewer) => ReactNode;
}

/** Fills its parent. Import it only from a `lazy` component, so that three.js loads on demand. */
export function ViewerCanvas({ label, fallback, children }: ViewerCanvasProps): ReactNode {
  const [viewer, setViewer] = useState<Viewer | 'unavailable'>();
  const attach = useCallback((canvas: HTMLCanvasElement) => {
    const context = canvas.getContext('webgl2', { antialias: true });
    const made = context ? new Viewer(canvas, context) : undefined;
    setViewer(made ?? 'unavailable');
    return () => made?.dispose();
  }, []);

  if (viewer === 'unavailable') {
    return (
      <div className="viewer unavailable">
        {fallback}
        <output className="muted">The 3D view needs WebGL, which is not available here.</output>
      </div>
    );
  }
  return (
    <div className="viewer">
      <canvas ref={attach} tabIndex={0} aria-label={label} aria-description="Drag or press Shift+arrows to orbit." />
      {viewer && children(viewer)}
    </div>
  );
}
