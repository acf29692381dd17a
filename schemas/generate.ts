import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { caveJsonSchema } from '../src/core/formats/json/json-schema.ts';
import { FORMAT_VERSION, projectSchema } from '../src/core/project/schema/project.ts';

/** Every format so far has only added keys, so one schema serves the files of all. */
const readableProject = projectSchema.extend({ version: z.int().min(1).max(FORMAT_VERSION) });

/** The published JSON Schemas, by file name. A project may leave out what has a default; an export never does. */
export const SCHEMAS = {
  'project.schema.json': z.toJSONSchema(
    readableProject.meta({ title: 'Karst project', description: 'A .karst file.' }),
    {
      io: 'input',
      target: 'draft-07',
    },
  ),
  'cave.schema.json': z.toJSONSchema(
    caveJsonSchema.meta({ title: 'Karst cave', description: "One level, as Karst's json format writes it." }),
    { io: 'output', target: 'draft-07' },
  ),
};

if (import.meta.main) {
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    writeFileSync(join(import.meta.dirname, name), `${JSON.stringify(schema, undefined, 2)}\n`);
  }
}
