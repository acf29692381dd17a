import { toast } from 'sonner';
import { InputError } from '../../core/base/errors.ts';

interface NoticeOptions {
  description?: string;
  /** In milliseconds. */
  duration?: number;
  action?: { label: string; onClick: () => void };
}

export function notify(message: string, options?: NoticeOptions): void {
  toast(message, { id: message, ...options });
}

/** An InputError is the user's to fix; anything else is ours, and is logged too. */
export function notifyError(error: unknown, options?: NoticeOptions): void {
  if (!(error instanceof InputError)) console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  toast.error(message, { id: message, duration: 10_000, ...options });
}
