import type { Material } from '../../../core/project/schema/material.ts';
import { isMolten } from '../../../core/scene/meshing/materials.ts';

// A pattern is GLSL that changes `tone`, which multiplies a material's colour, and `relief`, in metres. It may read
// `face`, metres along and up the surface, and the noises `patches`, `lumps` and `grit`.

/** Blocks of a size in metres, each row shifted by about half of one. */
function blocks(width: number, height: number): string {
  return /* glsl */ `
vec2 size = vec2(${width.toFixed(2)}, ${height.toFixed(2)});
vec2 laid = face / size;
laid.x += floor(laid.y) * 0.5 + 0.3 * scatter(vec3(floor(laid.y)));
vec2 inset = (0.5 - abs(fract(laid) - 0.5)) * size;
float joint = smoothstep(0.03 + 0.5 * pixel, 0.0, min(inset.x, inset.y)) * smoothstep(0.6, 0.1, pixel);
tone *= (0.75 + 0.35 * scatter(vec3(floor(laid), 7.0))) * (1.0 - 0.6 * joint);
relief = 0.3 * relief - 0.012 * joint;`;
}

const BUILT_IN = new Map([
  ['masonry', blocks(1, 0.5)],
  ['flagstones', blocks(1.3, 1)],
  ['planks', blocks(3, 0.4)],
  ['platform', blocks(2, 0.34)],
  ['stairs', 'tone *= 0.55 + 0.5 * fract(face.y * 2.0);'],
  ['moss', 'tone *= 0.85 + 0.6 * patches + 0.5 * grit; relief *= 2.0;'],
  ['earth', 'tone *= 1.0 + 0.4 * lumps; relief *= 4.0;'],
  ['ice', 'tone = vec3(0.9 + 0.3 * patches + 0.4 * smoothstep(0.03 + 0.3 * pixel, 0.0, abs(lumps + patches)));'],
]);

const RIPPLES = /* glsl */ `
float ripple = noise(vPlace * vec3(1.1, 1.1, 2.6) + 2.0 * patches);
tone = vec3(1.0 + 0.25 * patches + 0.4 * smoothstep(0.05 + 0.2 * pixel, 0.0, abs(ripple - 0.2)));
relief = 0.05 * ripple;`;

const CRUST = /* glsl */ `
float crust = smoothstep(0.0, 0.22, abs(noise(turned * 1.2 + patches) + 0.3 * lumps + 0.1 * grit));
totalEmissiveRadiance = diffuseColor.rgb * mix(vec3(1.2, 3.2, 2.0), vec3(0.4, 0.2, 0.2) * (1.0 + patches + grit), crust);
tone = vec3(0.08);`;

export function patternOf(material: Material): string {
  if (isMolten(material)) return CRUST;
  return material.behaviour === 'liquid' ? RIPPLES : (BUILT_IN.get(material.name) ?? '');
}
