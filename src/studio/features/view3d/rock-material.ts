import { Color, MeshLambertMaterial, Vector3, type MeshLambertMaterialParameters } from 'three';
import type { Material } from '../../../core/project/schema/material.ts';
import { opacityOf } from '../../../core/scene/meshing/materials.ts';
import { patternOf } from './patterns.ts';

/** The dark that the cave stands in, as in the stone look. */
export const VOID = new Color('#16151b');

const DECLARATIONS = /* glsl */ `
varying vec3 vPlace;
varying vec3 vFacing;
uniform vec3 floorColor;
uniform vec3 rockColor;
uniform vec3 voidColor;
uniform vec3 sight;

float scatter(vec3 corner) {
  corner = fract(corner * 0.1031);
  corner += dot(corner, corner.zyx + 31.32);
  return fract((corner.x + corner.y) * corner.z);
}

float noise(vec3 place) {
  vec3 corner = floor(place);
  vec3 share = smoothstep(0.0, 1.0, place - corner);
  vec2 step = vec2(0.0, 1.0);
  vec4 near = vec4(scatter(corner), scatter(corner + step.yxx), scatter(corner + step.xyx), scatter(corner + step.yyx));
  vec4 far = vec4(
    scatter(corner + step.xxy), scatter(corner + step.yxy), scatter(corner + step.xyy), scatter(corner + step.yyy));
  vec4 deep = mix(near, far, share.z);
  vec2 high = mix(deep.xy, deep.zw, share.y);
  return mix(high.x, high.y, share.x) - 0.5;
}
`;

/** Detail fades as it shrinks toward a pixel. */
const NOISES = /* glsl */ `
float pixel = length(fwidth(vPlace));
vec3 turned = vec3(0.8 * vPlace.x + 0.6 * vPlace.z, vPlace.y, 0.8 * vPlace.z - 0.6 * vPlace.x);
float patches = noise(turned * 0.45);
float lumps = noise(vPlace * vec3(1.7, 2.3, 1.7)) * smoothstep(1.2, 0.3, pixel);
float grit = noise(turned * 7.0) * smoothstep(0.3, 0.06, pixel);
float dust = noise(vPlace * 23.0) * smoothstep(0.09, 0.02, pixel);
`;

/** Sand lies where the floor is level enough. The rest is rock, in beds. */
const ROCK = /* glsl */ `
float beds = noise(vec3(turned.x * 0.25, vPlace.y * 3.4 + patches * 2.5 + lumps * 0.6, turned.z * 0.25));
float seam = smoothstep(0.02 + pixel, 0.0, abs(beds + 0.08 * grit)) * smoothstep(0.25, 0.03, pixel);
float sand = SAND * smoothstep(0.62, 0.82, vFacing.y + 0.2 * lumps);
float tint = vPlace.y / (abs(vPlace.y) + 5.0);
vec3 sandColor = floorColor * (1.0 + 0.3 * patches + 0.14 * lumps + 0.2 * grit + 0.22 * dust);
sandColor *= 1.0 + tint * (tint < 0.0 ? vec3(0.8, 0.66, 0.3) : vec3(0.3, 0.45, 0.8));
vec3 stoneColor = rockColor * (0.72 + 0.25 * patches + 0.4 * beds + 0.25 * lumps + 0.22 * grit + 0.25 * dust) * (1.0 - 0.4 * seam);
diffuseColor.rgb *= mix(stoneColor, sandColor, sand);
float relief = mix(0.22 * abs(beds) + 0.2 * lumps + 0.04 * grit + 0.01 * dust, 0.035 * lumps + 0.012 * grit + 0.003 * dust, sand);
`;

function painted(pattern: string): string {
  return /* glsl */ `
vec3 facing = abs(vFacing);
vec2 face = facing.y > 0.6 ? vPlace.xz : vec2(facing.x > facing.z ? vPlace.z : vPlace.x, vPlace.y);
vec3 tone = vec3(0.9 + 0.2 * patches + 0.16 * lumps + 0.18 * grit + 0.2 * dust);
float relief = 0.035 * lumps + 0.012 * grit;
${pattern}
diffuseColor.rgb *= tone;
`;
}

const BUMPS = /* glsl */ `
vec3 alongX = dFdx(-vViewPosition);
vec3 alongY = dFdy(-vViewPosition);
vec3 acrossX = cross(alongY, normal);
float area = dot(alongX, acrossX);
vec3 tilt = dFdx(relief) * acrossX + dFdy(relief) * cross(normal, alongX);
normal = normalize((abs(area) + 1e-12) * normal - sign(area) * tilt);
`;

const FADE = /* glsl */ `
outgoingLight = mix(outgoingLight, voidColor, smoothstep(0.8 * sight.z, sight.z, distance(vPlace.xz, sight.xy)));
`;

/** The materials of one view. Rock is patterned by where it is, so the mesh needs no texture coordinates. */
export class RockMaterials {
  readonly uniforms = {
    floorColor: { value: new Color() },
    rockColor: { value: new Color() },
    voidColor: { value: VOID },
    /** The middle of what is meshed, in cells, and its radius. The cave fades out toward that edge. */
    sight: { value: new Vector3() },
  };
  readonly cave = this.create(ROCK.replace('SAND', '1.0'));
  readonly rim = this.create(ROCK.replace('SAND', '0.0'), { flatShading: true });
  private readonly made = new Map<string, MeshLambertMaterial>();

  /** One for each name and behaviour, in the colour that it was last asked for. */
  of(material: Material, isRim: boolean): MeshLambertMaterial {
    const opacity = opacityOf(material);
    const made = this.made.getOrInsertComputed(`${isRim} ${material.behaviour} ${material.name}`, () =>
      this.create(painted(patternOf(material)), { flatShading: isRim, opacity, transparent: opacity < 1 }),
    );
    made.color.set(material.color);
    return made;
  }

  private create(colorCode: string, parameters?: MeshLambertMaterialParameters): MeshLambertMaterial {
    const material = new MeshLambertMaterial({ vertexColors: true, ...parameters });
    material.customProgramCacheKey = () => colorCode;
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = `varying vec3 vPlace;\nvarying vec3 vFacing;\n${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        '$&\nvPlace = position;\nvFacing = normal;',
      );
      shader.fragmentShader = (DECLARATIONS + shader.fragmentShader)
        .replace('#include <color_fragment>', `$&${NOISES}${colorCode}`)
        .replace('#include <normal_fragment_maps>', BUMPS)
        .replace('#include <opaque_fragment>', `${FADE}$&`);
    };
    return material;
  }
}
