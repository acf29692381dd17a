import { Component, type ReactNode } from 'react';
import { Button } from './Button.tsx';

/** Keeps a fault in one part of the window from taking down the rest, and the project with it. */
export class Guarded extends Component<{ name: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <div className="section" role="alert">
        <p>{this.props.name} stopped working. Your project is unharmed.</p>
        <Button onClick={() => this.setState({ failed: false })}>Try again</Button>
      </div>
    );
  }
}
