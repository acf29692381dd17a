import { InputError } from '../../base/errors.ts';
import { textFile, type ExportFile } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { fileKey } from '../exporter/names.ts';
import { STARTER_SCENE } from '../folder/folder.ts';
import { VIEWPORT } from './godot-scenery.ts';
import { external, extResource, node, quoted } from './godot-text.ts';
import { GAME_SCRIPT } from './starter/game-script.ts';
import { LEVEL_SCRIPT } from './starter/level-script.ts';
import { PLAYER_SCRIPT } from './starter/player-script.ts';

function mainScene(firstLevel: string): string[] {
  return [
    '[gd_scene format=3]\n',
    extResource('Script', 'karst_game.gd'),
    extResource('Script', 'karst_player.gd'),
    node('Game', 'Node2D', undefined, [`script = ${external('karst_game.gd')}`, `first_level = ${quoted(firstLevel)}`]),
    node('Player', 'CharacterBody2D', '.', [`script = ${external('karst_player.gd')}`], '["player"]'),
    node('Collision', 'CollisionShape2D', 'Player'),
    node('Camera', 'Camera2D', 'Player', ['process_callback = 0']),
    node('Hud', 'CanvasLayer', '.'),
    node('Message', 'Label', 'Hud', [
      'offset_left = 24.0',
      'offset_top = 16.0',
      'theme_override_colors/font_outline_color = Color(0, 0, 0, 1)',
      'theme_override_constants/outline_size = 8',
      'theme_override_font_sizes/font_size = 24',
    ]),
  ];
}

function projectSettings(title: string): string {
  return `config_version=5

[application]

config/name=${quoted(title)}
run/main_scene="res://${STARTER_SCENE}"

[display]

window/size/viewport_width=${VIEWPORT[0]}
window/size/viewport_height=${VIEWPORT[1]}
window/stretch/mode="canvas_items"

[rendering]

renderer/rendering_method="gl_compatibility"
environment/defaults/default_clear_color=Color(0, 0, 0, 1)
`;
}

/** A small game for the user to edit. It reads all that can change from the levels, so it is written only once. */
export function starterFiles(scenes: readonly ExportedScene[], title: string): ExportFile[] {
  const namesake = scenes.find(({ stem }) => fileKey(`${stem}.tscn`) === fileKey(STARTER_SCENE));
  if (namesake) throw new InputError(`The starter's scene is ${STARTER_SCENE}. Rename the level “${namesake.name}”.`);
  const texts = {
    'karst_player.gd': [PLAYER_SCRIPT],
    'karst_level.gd': [LEVEL_SCRIPT],
    'karst_game.gd': [GAME_SCRIPT],
    [STARTER_SCENE]: mainScene(`${scenes[0]!.stem}.tscn`),
  };
  return [
    ...Object.entries(texts).map(([name, parts]): ExportFile => ({ ...textFile(name, () => parts), once: 'anywhere' })),
    { ...textFile('project.godot', () => [projectSettings(title)]), once: 'outside a game' },
  ];
}
