import {
  Bomb,
  Box,
  Bug,
  Coins,
  Crown,
  DoorClosed,
  Droplet,
  Eye,
  Flag,
  Flame,
  Gem,
  Ghost,
  Heart,
  KeyRound,
  LogOut,
  MapPin,
  Music,
  Save,
  Shield,
  Skull,
  Sparkles,
  Star,
  StickyNote,
  Sword,
  ToggleLeft,
  TriangleAlert,
  User,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import type { MarkerType } from '../../../core/project/schema/marker.ts';
import './markers.css';

/** By the names that projects store. */
export const MARKER_ICONS = new Map<string, LucideIcon>(
  Object.entries({
    pin: MapPin,
    flag: Flag,
    exit: LogOut,
    door: DoorClosed,
    key: KeyRound,
    gem: Gem,
    skull: Skull,
    flame: Flame,
    note: StickyNote,
    chest: Box,
    coins: Coins,
    heart: Heart,
    star: Star,
    crown: Crown,
    sword: Sword,
    shield: Shield,
    bomb: Bomb,
    trap: TriangleAlert,
    switch: ToggleLeft,
    bolt: Zap,
    magic: Sparkles,
    water: Droplet,
    person: User,
    ghost: Ghost,
    bug: Bug,
    eye: Eye,
    sound: Music,
    save: Save,
  }),
);

export function iconName({ icon }: MarkerType): string {
  return MARKER_ICONS.has(icon) ? icon : 'pin';
}

export const INK = { dark: '#17130f', light: '#ffffff' };

/** Whichever ink is easier to read on a colour. */
export function inkOn(color: string): keyof typeof INK {
  const [red, green, blue] = Uint8Array.fromHex(color.slice(1));
  return 0.299 * red! + 0.587 * green! + 0.114 * blue! > 125 ? 'dark' : 'light';
}

export function MarkerBadge({ type }: { type: MarkerType }): ReactNode {
  const icon = createElement(MARKER_ICONS.get(iconName(type))!, { 'aria-hidden': true });
  return (
    <span className="marker-badge" style={{ background: type.color, color: INK[inkOn(type.color)] }}>
      {icon}
    </span>
  );
}
