/** The author's changes to named places. Frames move to a place as they are, and none is drawn again. */
import { freeVariant, locationNamedIn, placeNamed, standInFor } from '../cast/locations';
import { newId } from '../document/basics';
import { put, remove, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import type { Location, Project } from '../document/project';
import type { Staging } from '../document/staging';
import { arrange } from '../picture/arrange';
import { inTurn, reviseFrames } from './recast';

export function newLocation(project: Project, name: string, place = placeNamed(name)): Location {
  return { id: newId(), name, place, variant: freeVariant(place, project.locations), image: null };
}

/** The frames that name a location are set there, and so are those that follow without a change of place. */
function settle(project: Project, { id, place }: Location): Edit {
  let movedFrom: Staging['place'] | null = null;
  const belongs = (frame: Frame, staging: Staging): boolean => {
    if (staging.location === id) return true;
    if (frame.locked || staging.pins.includes('place')) return false;
    const named = locationNamedIn(frame, project.locations);
    if (named) return named.id === id;
    const staysOn = !frame.heading && staging.place === movedFrom;
    return !staging.location && (staysOn || standInFor(staging.place, project.locations)?.id === id);
  };
  return reviseFrames(project, (frame) => {
    const { staging } = frame;
    const isThere = staging !== null && belongs(frame, staging);
    movedFrom = isThere ? staging.place : null;
    if (!isThere) return {};
    const moved = { ...staging, place, location: id };
    return { staging: place === staging.place || frame.locked ? moved : arrange(moved, project) };
  });
}

/** Adds a location, or changes the one with its id. */
export function putLocation(project: Project, location: Location): Edit {
  return inTurn(project, [(now) => [put(now, 'locations', location)], (now) => settle(now, location)]);
}

/** Its frames go back to the starter place. */
export function deleteLocation(project: Project, id: string): Edit {
  return [
    remove(project, 'locations', id),
    ...reviseFrames(project, ({ staging }) =>
      staging?.location === id ? { staging: { ...staging, location: null } } : {},
    ),
  ];
}
