import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Level } from '../../../core/project/schema/project.ts';
import { useLevelThumbnail } from '../../canvas/picture/thumbnail.ts';
import { committedProject, useStudio } from '../../state/store.ts';
import { BitmapCanvas } from '../../widgets/BitmapCanvas.tsx';

interface ThumbnailProps {
  level: Level;
  /** The most pixels a side. */
  side: number;
}

function LevelPicture({ level, side }: ThumbnailProps): ReactNode {
  return <BitmapCanvas bitmap={useLevelThumbnail(useStudio(committedProject), level, side)} />;
}

/** A level is not drawn until it is first scrolled into view, so a long list opens as quickly as a short one. */
export function Thumbnail(props: ThumbnailProps): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((each) => each.isIntersecting) && setSeen(true),
    );
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={frame} className="level-thumbnail">
      {seen && <LevelPicture {...props} />}
    </span>
  );
}
