// One world under one state of the pack, indexed for drawing, with the answers that have been fetched about it.
import { boxOf, Ground } from '../chart/ground.js';
import { call, get, url } from '../shell/api.js';
import { grouped } from '../shell/widgets.js';

const byId = (items) => new Map(items.map((item) => [item.id, item]));

/** A path of straight lines as its separate pieces, so that a tile can draw only those that cross it. */
function reachesOf(path) {
  return path
    .split('M')
    .slice(1)
    .map((piece) => {
      const points = piece.split('L').map((point) => point.split(' ').map(Number));
      return { points, box: boxOf(points) };
    });
}

export class World {
  #answers = new Map();

  /** Fetches shapes, rivers and relief only if they differ from those of the `earlier` world. */
  static async load(key, earlier) {
    const content = await get('world/map', key);
    if (content.groundId === earlier?.groundId) return new World(key, content, earlier);
    const [shapes, rivers, relief] = await Promise.all([
      get('world/shapes', key),
      get('world/rivers', key),
      content.hasRelief && call(url('world/relief', key), {}, async (response) => createImageBitmap(await response.blob())),
    ]);
    return new World(key, content, { ground: new Ground(shapes), relief, rivers: rivers.map(reachesOf) });
  }

  constructor(key, content, { ground, relief, rivers }) {
    Object.assign(this, content, { key, ground, relief, rivers });
    for (const kind of ['classes', 'tags', 'facts', 'families', 'templates']) this[kind] = byId(content.legend[kind]);
    this.families.forEach((family) => (family.shape = new Path2D(family.path)));
    this.featuresAt = grouped(content.features, (feature) => feature.locationId);
    const [provinces, areas, regions] = [content.provinces, content.areas, content.regions].map(byId);
    this.starts.forEach((start, index) => Object.assign(start, { number: index + 1, cell: ground.byId.get(start.locationId) }));
    const shares = new Map(this.starts.flatMap((start) => start.share.map((id) => [id, start])));
    for (const cell of ground.cells) this.labels(cell).share = shares.get(cell.id);
    const zoneProvinces = new Set(content.zones.flatMap((zone) => zone.provinceIds));
    for (const labels of content.locations) {
      labels.province = provinces.get(labels.provinceId);
      labels.area = areas.get(labels.province.parentId);
      labels.region = regions.get(labels.area.parentId);
      labels.inZone = zoneProvinces.has(labels.provinceId);
    }
  }

  labels(cell) {
    return this.locations[cell.index];
  }

  /** The ground is shared with the world before this one, so it takes this one's names only once this is shown. */
  nameCells() {
    for (const cell of this.ground.cells) cell.name = this.labels(cell).name;
  }

  cell(id) {
    return this.ground.byId.get(id);
  }

  className(id) {
    return this.classes.get(id)?.name ?? (id || 'No class');
  }

  familyOf(templateId) {
    return this.families.get(this.templates.get(templateId).family);
  }

  ask(path, query = {}) {
    const question = url(path, query);
    if (!this.#answers.has(question)) {
      const answer = get(`world/${path}`, { ...this.key, ...query });
      answer.catch(() => this.#answers.delete(question));
      this.#answers.set(question, answer);
    }
    return this.#answers.get(question);
  }
}
