import { Trash2, X, type LucideIcon } from 'lucide-react';
import { useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import { watchCommands } from '../commands/menus.ts';
import { commandById, isEnabled, runCommand } from '../commands/registry.ts';
import { studio } from '../state/store.ts';
import { Tooltip } from './Tooltip.tsx';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
}

export function Button({ variant = 'plain', icon: Icon, className = '', children, ...rest }: ButtonProps): ReactNode {
  // These take only the first click of a double click, since the next thing may have moved up under the pointer.
  const destroys = variant === 'danger' || Icon === Trash2 || Icon === X;
  return (
    <button type="button" className={`button ${variant} ${className}`} data-destroys={destroys || undefined} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  icon: LucideIcon;
  label: string;
  keys?: string;
}

/** Pass `aria-pressed` to make it a toggle. */
export function IconButton({ label, keys, className = '', ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip text={label} keys={keys}>
      <Button variant="quiet" className={`icon-only ${className}`} aria-label={label} {...rest} />
    </Tooltip>
  );
}

/** A command's icon, or `children` where given, with its label, key and state. */
export function CommandButton({ command: id, children, ...rest }: ButtonProps & { command: string }): ReactNode {
  const command = commandById(id)!;
  const enabled = useSyncExternalStore(watchCommands, () => isEnabled(command));
  const checked = useSyncExternalStore(watchCommands, () => command.checked?.(studio()));
  const { label, icon, keys } = command;
  const props = { disabled: !enabled, 'aria-pressed': checked, onClick: () => runCommand(id), ...rest };
  if (icon && !children) return <IconButton icon={icon} label={label} keys={keys?.[0]} {...props} />;
  return (
    <Tooltip text={label} keys={keys?.[0]}>
      <Button icon={icon} {...props}>
        {children ?? label}
      </Button>
    </Tooltip>
  );
}
