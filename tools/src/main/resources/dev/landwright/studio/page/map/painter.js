// What the author's map draws on a tile, from the bottom up.
import { CAME, CHOSEN, hatch, WENT } from '../chart/paints.js';
import { RING } from '../chart/pen.js';

const PLUS = new Path2D('M-.5 0H.5M0-.5V.5');
const MINUS = new Path2D('M-.5 0H.5');
const PIXELS_FOR_BORDERS = 9;
const PIXELS_FOR_NAMES = 85;
const MOST_FEATURES_FROM_AFAR = 1200;
const RIVER = '#3f7fae';
const START = [
  ['#fff', 4.5],
  ['#c4281c', 2.2],
];
const STAIN_STEPS = 5;
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** `hidden` holds the layers and families that are switched off. With a `template`, only its Features show. */
export function painterOf(world, colouring, hidden, template) {
  const shown = (feature) => (template ? feature.templateId === template : !hidden.has(world.familyOf(feature.templateId).id));
  const crowded = world.features.filter(shown).length > MOST_FEATURES_FROM_AFAR;
  const marks = world.changes && !hidden.has('changes') && marksOf(world.changes, template);
  const land = landOf(world, colouring, hidden);
  const inputs = Object.values({ ...land, stains: JSON.stringify(land.stains) }).flat();
  return (pen) => {
    pen.backdrop(inputs, () => drawLand(pen, land));
    drawWholes(pen, world.wholes.filter(shown));
    if (!crowded || pen.cellPixels >= PIXELS_FOR_BORDERS) drawFeatures(pen, world, shown, Boolean(template));
    if (marks) drawChanges(pen, marks);
    if (colouring.outlined)
      pen.borders((cell, other) => colouring.outlined(cell) && !(other && colouring.outlined(other)), ['#fff', 5], [CHOSEN, 3]);
    drawStarts(pen, world.starts);
    if (pen.cellPixels >= PIXELS_FOR_NAMES) drawNames(pen, world, shown);
    else if (colouring.titles) drawTitles(pen, colouring.titles);
  };
}

/** All that lies beneath the Features, which most saves leave as it was. */
function landOf(world, colouring, hidden) {
  const { ground } = world;
  const stains = colouring.shaded ? world.stains.filter((stain) => !hidden.has(stain.id)) : [];
  const divisionOf = (cell) => world.labels(cell)[colouring.level];
  const shaded = colouring.shaded && !hidden.has('relief');
  return {
    ground,
    paints: ground.cells.map(colouring.paint),
    patterns: ground.cells.map((cell) => colouring.pattern?.(cell)),
    relief: shaded && world.relief,
    rivers: shaded ? world.rivers : [],
    stains,
    divisions: ground.cells.map((cell) => divisionOf(cell)?.id ?? divisionOf(cell)?.number),
    zones: ground.cells.map((cell) => !hidden.has('zones') && world.labels(cell).inZone),
    zoneColour: world.legend.zoneColour,
  };
}

function drawLand(pen, land) {
  pen.fill((cell) => land.paints[cell.index]);
  pen.fill((cell) => land.patterns[cell.index]);
  drawRelief(pen, land);
  for (const stain of land.stains) drawStain(pen, stain);
  drawBorders(pen, land.divisions);
  const inZone = (cell) => cell && land.zones[cell.index];
  pen.borders((cell, other) => inZone(cell) && !inZone(other), ['rgb(0 0 0 / 45%)', 3.5], [land.zoneColour, 2]);
}

/** Close up a start is an outline, which hides none of its Features. */
function drawStarts(pen, starts) {
  const close = pen.cellPixels >= PIXELS_FOR_NAMES;
  if (close) pen.borders((cell) => starts.some((start) => start.cell === cell), ...START);
  for (const { cell, number } of starts) {
    if (!close) pen.symbol(RING, cell.centre, Math.max(9, pen.cellPixels * 0.3), null, ...START);
    if (!close && starts.length > 1) pen.symbol(RING, cell.centre, 7.5, '#fff');
    if (starts.length > 1) pen.name(close ? `Start ${number}` : number, cell.centre, close ? -0.3 * pen.cellPixels : 1);
  }
}

function drawRelief(pen, { relief, rivers }) {
  if (relief) pen.picture(relief);
  const fineness = clamp(pen.cellPixels / 45, 0.3, 1.3);
  rivers.forEach((reaches, size) =>
    pen.lines(
      pen.ground.within(reaches, pen.box).map((reach) => reach.points),
      [RIVER, fineness * (1.2 + 0.45 * size)],
    ),
  );
}

function drawTitles(pen, titles) {
  for (const cell of pen.nearby) {
    const title = titles.get(cell);
    if (title && Math.sqrt(title.cells) * pen.cellPixels >= 1.3 * PIXELS_FOR_NAMES) pen.name(title.name, cell.centre);
  }
}

/** A name stands under the lowest of its Location's symbols. */
function drawNames(pen, world, shown) {
  for (const cell of pen.nearby) {
    const lowest = Math.max(...(world.featuresAt.get(cell.id)?.filter(shown) ?? []).map((feature) => feature.at[1]));
    if (lowest > -Infinity) pen.name(cell.name, [cell.centre[0], lowest], 16);
    else pen.name(cell.name, cell.centre);
  }
}

function drawStain(pen, { colour, strengths }) {
  const opacity = (cell) => cell.land && Math.round(strengths[cell.index] * STAIN_STEPS) / STAIN_STEPS;
  const faded = (share) =>
    colour +
    Math.round(255 * share)
      .toString(16)
      .padStart(2, '0');
  pen.fill((cell) => opacity(cell) && faded(0.3 * opacity(cell)));
  pen.fill((cell) => opacity(cell) && hatch(0, faded(0.15 + 0.6 * opacity(cell))));
}

function drawBorders(pen, divisions) {
  const once = (parts) => (cell, other) => other !== null && other.index > cell.index && parts(cell, other);
  if (pen.cellPixels >= PIXELS_FOR_BORDERS)
    pen.borders(
      once(() => true),
      ['rgb(20 24 28 / 13%)', 1],
    );
  pen.borders(
    once((cell, other) => divisions[cell.index] !== divisions[other.index]),
    ['rgb(20 24 28 / 55%)', 1],
  );
  pen.borders(
    once((cell, other) => cell.land !== other.land),
    ['rgb(20 36 48 / 65%)', 1],
  );
}

/** A cluster is a broad band, a line a cased stroke, and a trail a row of dots. */
function drawWholes(pen, wholes) {
  const width = clamp(pen.cellPixels * 0.1, 2, 5);
  for (const { form, colour, links } of wholes) {
    const lines = links.map(([x, y, toX, toY]) => [
      [x, y],
      [toX, toY],
    ]);
    pen.context.save();
    if (form === 'trail') pen.context.setLineDash([0, 2.2 * width]);
    if (form === 'cluster') pen.lines(lines, ['rgb(255 255 255 / 70%)', 0.75 * pen.cellPixels + 3], [`${colour}c0`, 0.75 * pen.cellPixels]);
    else if (form === 'line') pen.lines(lines, [colour, width + 3], ['#fff', width - 0.5]);
    else pen.lines(lines, ['#fff', width + 2], [colour, width]);
    pen.context.restore();
  }
}

function drawFeatures(pen, world, shown, bold) {
  const radius = clamp(pen.cellPixels * 0.16, bold ? 5 : 2.6, 8);
  for (const cell of pen.nearby) {
    for (const feature of world.featuresAt.get(cell.id)?.filter(shown) ?? []) {
      const { shape, colour } = world.familyOf(feature.templateId);
      const halo = bold
        ? [
            ['#14181c', 4.5],
            ['#fff', 3],
          ]
        : [['rgb(255 255 255 / 85%)', radius * 0.45]];
      pen.symbol(shape, feature.at, radius, colour, ...halo);
    }
  }
}

function marksOf({ added, removed, moved, altered, reclassified, retagged }, template) {
  const idsOf = (...lists) =>
    new Set(
      lists
        .flat()
        .filter((each) => !template || each.template === template)
        .map((each) => each.locationId),
    );
  const came = idsOf(
    added,
    moved.map((move) => move.to),
  );
  const went = idsOf(
    removed,
    moved.map((move) => move.from),
  );
  const relabelled = idsOf(reclassified, retagged, altered);
  return { came, went, relabelled };
}

function drawChanges(pen, { came, went, relabelled }) {
  pen.borders((cell, other) => relabelled.has(cell.id) && !relabelled.has(other?.id), ['#fff', 3.5], ['#14181c', 1.5]);
  const radius = clamp(pen.cellPixels * 0.16, 6, 8);
  const badge = (sign, at, colour) => {
    pen.symbol(RING, at, radius, colour, ['#fff', 4]);
    pen.symbol(sign, at, radius, null, ['#fff', 2]);
  };
  // Close up, the badge stands clear of the Feature that it is about.
  const lift = pen.cellPixels >= PIXELS_FOR_NAMES ? 20 / pen.scale : 0;
  for (const cell of pen.nearby) {
    const apart = came.has(cell.id) && went.has(cell.id) ? radius / pen.scale : 0;
    const [x, y] = cell.centre;
    if (went.has(cell.id)) badge(MINUS, [x - apart, y - lift], WENT);
    if (came.has(cell.id)) badge(PLUS, [x + apart, y - lift], CAME);
  }
}
