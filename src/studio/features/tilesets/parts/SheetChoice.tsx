import type { ReactNode } from 'react';
import { useStudio } from '../../../state/store.ts';
import { SelectField } from '../../../widgets/fields.tsx';

/** It shows only where there is a choice. */
export function SheetChoice({ value, onChange }: { value: string; onChange: (id: string) => void }): ReactNode {
  const sheets = useStudio(({ project }) => project.sheets) ?? [];
  if (sheets.length === 1 && sheets[0]!.id === value) return null;
  const options = sheets.map(({ id, name }) => ({ value: id, label: name }));
  return <SelectField label="Sheet" value={value} options={options} onChange={onChange} />;
}
