import type { ReactNode } from 'react';
import { focusCanvas } from '../commands/focus.ts';
import { chooseTool } from '../commands/pointer.ts';
import { contributed } from '../state/feature.ts';
import { CommandButton } from '../widgets/Button.tsx';
import { Guarded } from '../widgets/Guarded.tsx';
import './tool-pane.css';

export function ToolPane(): ReactNode {
  return (
    <aside className="pane" aria-label="Tools and structure">
      <div className="tool-grid">
        {contributed('tools').map(({ id, label }) => (
          <CommandButton
            key={id}
            command={`tool.${id}`}
            variant="quiet"
            onClick={() => {
              chooseTool(id);
              focusCanvas();
            }}
          >
            {label}
          </CommandButton>
        ))}
      </div>
      {contributed('docked').map(({ id, title, Component, Actions }) => (
        <section key={id} className="docked" aria-label={title}>
          <Guarded name={`The ${title} panel`}>
            <div className="section-head">
              <h2>{title}</h2>
              {Actions && <Actions />}
            </div>
            <div className="docked-body">
              <Component />
            </div>
          </Guarded>
        </section>
      ))}
    </aside>
  );
}
