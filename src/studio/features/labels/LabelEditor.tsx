import { useEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { clamp } from '../../../core/base/math.ts';
import { LINE_HEIGHT } from '../../../core/project/scenery.ts';
import type { Label } from '../../../core/project/schema/label.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { sceneLabel } from '../../../core/scene/labels/labels.ts';
import { focusCanvas } from '../../commands/focus.ts';
import { useCamera } from '../../state/camera.ts';
import { beginEditGroup, endEditGroup } from '../../state/history.ts';
import { useStudio } from '../../state/store.ts';
import './labels.css';
import { lookOnCanvas, stopWriting, useWriting, write } from './writing.ts';

/** CSS pixels, so that it can be read at any zoom. */
const FONT_SIZE = { least: 12, most: 160 };

function Editor({ stored }: { stored: Label }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const camera = useCamera();
  const { x, y, size, color, halo, rotation, align } = sceneLabel(stored, useStudio(lookOnCanvas));

  useEffect(() => {
    field.current!.focus({ preventScroll: true });
    field.current!.select();
    beginEditGroup();
    const unsubscribe = useStudio.subscribe((state, before) => {
      if (state.opened !== before.opened || state.levelId !== before.levelId || state.stage !== before.stage)
        stopWriting();
    });
    return () => {
      unsubscribe();
      endEditGroup();
    };
  }, []);

  return (
    <textarea
      ref={field}
      className="label-editor"
      aria-label="Label on the canvas"
      spellCheck={false}
      maxLength={LIMITS.labelLetters}
      value={stored.text}
      style={{
        left: (x - camera.x) * camera.zoom,
        top: (y - camera.y) * camera.zoom,
        rotate: `${rotation}deg`,
        fontSize: clamp(size * camera.zoom, FONT_SIZE.least, FONT_SIZE.most),
        lineHeight: LINE_HEIGHT,
        textAlign: align,
        color,
        background: `${halo}d0`,
      }}
      onChange={({ target }) => write(target.value)}
      onBlur={stopWriting}
      onKeyDown={(event) => {
        const ends = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
        if (!ends || event.nativeEvent.isComposing) return;
        event.preventDefault();
        focusCanvas();
      }}
    />
  );
}

/** A text field that lies on the canvas in a label's place. */
export function LabelEditor(): ReactNode {
  const { label } = useWriting();
  const stage = label && document.querySelector('.level-canvas')?.parentElement;
  if (!stage) return null;
  return createPortal(
    <div className="label-editing">
      <Editor key={label.id} stored={label} />
    </div>,
    stage,
  );
}
