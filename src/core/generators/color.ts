export * from '../color.ts';
