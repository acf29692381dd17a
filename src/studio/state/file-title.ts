export function titleOf(fileName: string): string {
  return fileName.replace(/\.\w+$/, '').trim() || 'Picture';
}
