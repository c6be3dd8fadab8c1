// Colours that stay apart under every common kind of colour blindness, and hatching for those that a pack chooses.
const VIRIDIS = [
  [68, 1, 84],
  [65, 68, 135],
  [42, 120, 142],
  [34, 168, 132],
  [122, 209, 81],
  [253, 231, 37],
];
const RAMP_STEPS = 40;

export const MUTED_LAND = '#e9e6dd';
export const MUTED_WATER = '#cfdae1';
export const CHOSEN = '#0072b2';
export const CAME = '#0072b2';
export const WENT = '#d55e00';
export const NEIGHBOURLY = ['#eee0a4', '#8cc7ae', '#eaac90', '#b7abd6', '#c5ce7c', '#f3cbd3', '#bfa785', '#f7f3e6'];

export const SHARES = ['#e69f00', '#56b4e9', '#009e73', '#f0e442', '#cc79a7', '#d55e00', '#7a6fd0', '#8c6d4f'];

export const muted = (cell) => (cell.land ? MUTED_LAND : MUTED_WATER);

/** From 0, dark, to 1, light. */
export function ramp(share) {
  const along = (Math.round(share * RAMP_STEPS) / RAMP_STEPS) * (VIRIDIS.length - 1);
  const from = Math.min(Math.floor(along), VIRIDIS.length - 2);
  return `rgb(${VIRIDIS[from].map((low, i) => Math.round(low + (VIRIDIS[from + 1][i] - low) * (along - from))).join(' ')})`;
}

export const RAMP_GRADIENT = `linear-gradient(to right, ${[0, 0.2, 0.4, 0.6, 0.8, 1].map(ramp).join(', ')})`;

const STROKES = [
  'M-1 9L9-1M-1 1L1-1M7 9L9 7',
  'M0 4.5H8',
  'M3 4h2M4 3v2',
  'M4.5 0V8',
  'M-1-1L9 9M7-1L9 1M-1 7L1 9',
  'M0 4.5H8M4.5 0V8',
  'M0 5.5l2-3 2 3 2-3 2 3',
  'M-1 9L9-1M-1-1L9 9',
  'M1 2.5h3M5 6.5h3',
  'M6 4a2 2 0 1 0-4 0a2 2 0 1 0 4 0',
];
const hatches = new Map();

/** Twenty patterns: each set of strokes dark, then light. */
export function hatch(index, colour = index % (2 * STROKES.length) < STROKES.length ? 'rgb(0 0 0 / 42%)' : 'rgb(255 255 255 / 70%)') {
  const key = `${index} ${colour}`;
  if (!hatches.has(key)) {
    const context = Object.assign(document.createElement('canvas'), { width: 8, height: 8 }).getContext('2d');
    context.strokeStyle = colour;
    context.stroke(new Path2D(STROKES[index % STROKES.length]));
    hatches.set(key, context.createPattern(context.canvas, 'repeat'));
  }
  return hatches.get(key);
}

export function swatch(...paints) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 20, height: 14, className: 'swatch' });
  const context = canvas.getContext('2d');
  for (const paint of paints.filter(Boolean)) {
    context.fillStyle = paint;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  return canvas;
}
