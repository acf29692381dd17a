import { Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Layer } from '../../../core/project/schema/project.ts';
import { chooseLayer } from '../../state/selection.ts';
import { committedLevel, currentLayer, useStudio } from '../../state/store.ts';
import { CommandButton, IconButton } from '../../widgets/Button.tsx';
import { OrderedList } from '../../widgets/OrderedList.tsx';
import { nameLayer, raiseLayer, toggleLabel, toggleLayer } from './actions.ts';
import { layerCommands } from './commands.ts';
import './layers.css';

const ICONS = { hidden: { on: EyeOff, off: Eye }, locked: { on: Lock, off: LockOpen } };

function toggles(layer: Layer, tabIndex: number): ReactNode {
  return (['locked', 'hidden'] as const).map((flag) => (
    <IconButton
      key={flag}
      icon={ICONS[flag][layer[flag] ? 'on' : 'off']}
      label={`${toggleLabel(layer, flag)} ${layer.name}`}
      className={layer[flag] ? flag : ''}
      tabIndex={tabIndex}
      onClick={() => toggleLayer(layer, flag)}
    />
  ));
}

export function LayersPanel(): ReactNode {
  return (
    <OrderedList
      label="Layers"
      noun="layer"
      items={useStudio((state) => committedLevel(state).layers).toReversed()}
      currentId={useStudio((state) => currentLayer(state)?.id)}
      menu={layerCommands}
      onChoose={chooseLayer}
      onRename={nameLayer}
      onMove={(id, rowsDown) => raiseLayer(id, -rowsDown)}
      detail={({ shapes }) => (
        <>
          {shapes.length.toLocaleString('en')}
          <span className="visually-hidden"> {shapes.length === 1 ? 'shape' : 'shapes'}</span>
        </>
      )}
      toggles={toggles}
    />
  );
}

export function LayerActions(): ReactNode {
  return ['layer.add', 'layer.duplicate', 'layer.delete'].map((id) => <CommandButton key={id} command={id} />);
}
