import { Component, type ReactNode } from 'react';
import { notify } from '../state/notify.ts';
import { Button } from './Button.tsx';

interface GuardedProps {
  name: string;
  /** For a part with no place of its own to say so, such as a dialog or Konva nodes: a notice says it instead. */
  floating?: boolean;
  children: ReactNode;
}

/** Keeps a fault in one part of the window from taking down the rest, and the project with it. */
export class Guarded extends Component<GuardedProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  readonly #retry = (): void => this.setState({ failed: false });

  get #message(): string {
    return `${this.props.name} stopped working. Your project is unharmed.`;
  }

  override componentDidCatch(): void {
    if (this.props.floating)
      notify(this.#message, { duration: Infinity, action: { label: 'Try again', onClick: this.#retry } });
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    if (this.props.floating) return null;
    return (
      <div className="stopped" role="alert">
        <p>{this.#message}</p>
        <Button onClick={this.#retry}>Try again</Button>
      </div>
    );
  }
}
