import { PLACES, type Place } from '../../vocabulary';
import { BACKDROP, STAGE } from '../stage';
import { PLACE_INFO } from './info';
import { at } from './kit/layout';
import { sky } from './kit/sky';
import { precipitation } from './kit/weather';
import { relight, SEALED } from './light';
import { highSky, neutral, space } from './scenes/beyond';
import * as country from './scenes/country';
import * as homes from './scenes/homes';
import * as publicRooms from './scenes/public';
import * as town from './scenes/town';
import * as waters from './scenes/waters';
import * as wilds from './scenes/wilds';
import * as workplaces from './scenes/workplaces';
import type { Painter, Setting } from './setting';

export type { Setting } from './setting';

export interface PlaceArt {
  back: string;
  /** Rain or snow, drawn over the figures. */
  front: string;
}

const PAINTERS: Record<Place, Painter> = {
  ...country,
  ...homes,
  ...publicRooms,
  ...town,
  ...waters,
  ...wilds,
  ...workplaces,
  mountain: wilds.mountains,
  neutral,
  sky: highSky,
  space,
};

/** Their blackboard has writing on it, which a mirror would reverse. */
const NEVER_MIRRORED: readonly Place[] = ['classroom'];

export function drawPlace(place: Place, setting: Setting): PlaceArt {
  const open = !PLACE_INFO[place].indoors && !SEALED.includes(place);
  const scene = relight(PAINTERS[place](setting), place, setting);
  const mirrored = setting.variant % 2 !== 0 && !NEVER_MIRRORED.includes(place);
  return {
    back:
      (open ? sky(setting, PLACES.indexOf(place)) : '') + (mirrored ? at(STAGE.width, 0, -1, scene) : scene),
    front: open ? precipitation(setting.weather, BACKDROP, 88) : '',
  };
}
