// The bottom bar, and the drawer that it opens: what the last save changed, what is wrong, and how the tests went.
import { place, problem, rule } from '../inspector/source.js';
import { fill, h } from '../shell/dom.js';
import { pack } from '../shell/pack.js';
import { shown } from '../shell/store.js';
import { count, faint, number, part, sign } from '../shell/widgets.js';
import { changesOf, savesOf, summaryOf } from './changes.js';

const STOPPED = 'The studio is not running.';
const NO_TESTS =
  'The pack has no tests of its own, and a mod does not run those of its game. Write them in files named *.test.yaml, under rules/ or content/.';
const footer = document.getElementById('status');
const drawer = document.getElementById('drawer');
let opened = null;
let openedByFault = false;
let faultsSeen = '[]';

// Only the map follows the world, so what is known of that goes stale under the other views.
const onMap = () => shown().view === 'map';
const world = () => (onMap() ? shown().content?.world : undefined);
const faults = () => (pack.problems.length ? pack.problems : (world()?.problems ?? []));

/** Problems and warnings. The studio sends no review but that of the files as they are now. */
const findings = () => [[...faults(), ...(pack.review?.problems ?? [])], pack.review?.warnings ?? []];

export function toggleDrawer(report) {
  opened = opened === report ? null : report;
  openedByFault = false;
  showStatus();
  if (opened) drawer.focus();
}

/** Whether it was open. */
export function closeDrawer() {
  const wasOpen = opened !== null;
  if (wasOpen) toggleDrawer(opened);
  return wasOpen;
}

export function showStatus() {
  const seen = JSON.stringify(faults());
  if (seen !== faultsSeen && faults().length) [opened, openedByFault] = ['problems', openedByFault || opened !== 'problems'];
  if (!faults().length && openedByFault) [opened, openedByFault] = [null, false];
  if (opened === 'changes' && !onMap()) opened = null;
  faultsSeen = seen;

  const [problems, warnings] = findings().map((list) => list.length);
  const button = (report, alarming, ...text) =>
    h(
      alarming ? 'button.alarm' : 'button',
      { id: `${report}-button`, key: report, 'aria-expanded': opened === report, onclick: () => toggleDrawer(report) },
      text,
    );
  fill(
    footer,
    button(
      'problems',
      problems,
      problems ? `✕ ${count(problems, 'problem')}` : checkSummary(pack),
      warnings > 0 && h('span.warn', `, ${count(warnings, 'warning')}`),
    ),
    button('tests', pack.review?.failed.length, testSummary(pack)),
    onMap() &&
      button(
        'changes',
        false,
        world()?.changes
          ? h(faults().length ? 'span' : 'b.good', `${savesOf(world(), faults())}: ${summaryOf(world().changes)}`)
          : 'No changes yet',
      ),
    h(pack.connected && !faults().length ? 'p.faint' : 'p.bad', { role: 'status' }, state()),
  );

  drawer.hidden = !opened;
  if (opened) {
    const content = { problems: problemsReport, tests: testsReport, changes: () => changesOf(world(), faults()) }[opened]();
    fill(drawer, h('button.quiet.close', { key: 'close', 'aria-label': 'Close', onclick: closeDrawer }, '✕'), content);
  }
}

function state() {
  if (!pack.connected) return `${STOPPED} This page goes on when it is started again.`;
  if (faults().length) return world() ? 'Showing the last good world' : 'Waiting for the problems to be mended';
  if (!pack.watched) return 'This is the built-in pack. "landwright init" makes one that you can edit.';
  return pack.savedAt ? `Reloaded at ${new Date(pack.savedAt).toLocaleTimeString()}` : 'Save a rule, and the map follows';
}

function checkSummary({ review, connected }) {
  if (review) return '✓ No problems';
  return connected ? 'Checking …' : 'Not checked';
}

function testSummary({ review, problems, connected }) {
  if (!review) return problems.length || !connected ? 'Not tested' : 'Testing …';
  if (review.failed.length) return `✕ ${count(review.failed.length, 'test')} failed`;
  if (review.passed) return `✓ ${count(review.passed, 'test')} passed`;
  if (review.skipped) return 'No tests ran: all are slow';
  return review.problems.length ? 'No tests ran: see the problems' : 'No tests ran: the pack has none';
}

function problemsReport() {
  const [problems, warnings] = findings();
  const items = [
    ...problems.map((each) => problem(each, h('b.bad', 'Problem:'))),
    ...warnings.map((each) => problem(each, h('b.warn', 'Warning:'))),
  ];
  const pending = pack.connected ? 'The pack loads, and is being checked.' : STOPPED;
  return part('Problems', items.length ? items : faint(pack.review ? 'The pack has no problems and no warnings.' : pending));
}

function testsReport() {
  const { review } = pack;
  const pending = pack.connected ? 'The tests are running.' : STOPPED;
  if (!review) return part('Tests', faint(pack.problems.length ? 'No test can run until the problems are mended.' : pending));
  if (!review.passed && !review.failed.length && !review.skipped) {
    return part('Tests', faint(review.problems.length ? 'No test ran. See the problems.' : NO_TESTS));
  }
  const failure = ({ expected, actual, rules, notes }) => [
    h('p', h('span.faint', 'Expected: '), expected, h('br'), h('span.faint', 'Found: '), actual),
    rules.map(rule),
    notes.map((note) => faint(note)),
  ];
  return [
    part(
      'Tests',
      faint(
        `${number(review.passed)} passed and ${number(review.failed.length)} failed.`,
        review.skipped > 0 && ` The ${number(review.skipped)} over many seeds are left to "landwright test".`,
      ),
    ),
    review.failed.map((test) =>
      part(
        null,
        h('div.line.top', sign(false), h('span.grow', h('b', test.name), ' ', place(`${test.file}:${test.line}`))),
        test.failures.map(failure),
      ),
    ),
  ];
}
