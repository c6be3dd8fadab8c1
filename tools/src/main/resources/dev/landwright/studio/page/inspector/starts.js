// The starts of a world, and how fair they are.
import { swatch } from '../chart/paints.js';
import { shareColour } from '../map/colouring.js';
import { linkTo } from '../map/visit.js';
import { h } from '../shell/dom.js';
import { go } from '../shell/store.js';
import { exact, faint, link, number, part, table } from '../shell/widgets.js';

/** Rounded down, so that it never seems to reach a tolerance that it misses. */
const percent = ({ worst, best }) => `${number(best > 0 ? Math.floor((1000 * worst) / best + 1e-9) / 10 : 100, 1)}%`;

export function startsOf({ starts, fairness }) {
  const row = (start) => [
    h('span.line', swatch(shareColour(start)), start.number, linkTo(start.cell)),
    ...fairness.map(({ measure }) => exact(start.scores[measure])),
  ];
  const ratios = fairness.length ? [['Worst, of the best', ...fairness.map((each) => h('b', percent(each)))]] : [];
  return (
    starts.length > 1 &&
    part(
      'Starts',
      h('div.wide', table(['Start', ...fairness.map(({ measure }) => measure)], [...starts.map(row), ...ratios])),
      faint(link('Colour the map by each start’s share', () => go({ colour: 'share' }))),
    )
  );
}
