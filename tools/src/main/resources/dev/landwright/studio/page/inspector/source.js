// A rule or a problem, with its lines of source and the part at fault marked.
import { h } from '../shell/dom.js';
import { attempt, notify } from '../shell/notice.js';
import { faint, sign } from '../shell/widgets.js';

/** A file and line, which a click copies for the editor's "go to file". */
export function place(text) {
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    notify(`Copied ${text}`, 1500);
  };
  return h('button.link.place', { title: 'Copy', onclick: () => attempt(copy) }, text);
}

const letters = (column) => (column ? letters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '');
const inTable = ({ file }) => /\.csv$/i.test(file);

/** A span's file and line, or its file and cell. */
export const placeOf = (at) => place(`${at.file}:${inTable(at) ? letters(at.column) : ''}${at.line}`);

/** Each span is as the API gives it: from 1, and ending just past its last character. */
function source(lines, firstLine, spans) {
  return h(
    'pre.source',
    lines.map((text, index) => {
      const line = firstLine + index;
      const pieces = [];
      let done = 0;
      for (const span of spans.filter((each) => each.line <= line && line <= each.endLine)) {
        const from = Math.max(done, span.line === line ? span.column - 1 : text.search(/\S|$/));
        const to = Math.max(from, span.endLine === line ? span.endColumn - 1 : text.length);
        pieces.push(text.slice(done, from), h('mark', text.slice(from, to) || ' '));
        done = to;
      }
      return h('div', h('span', line), h('span', pieces, text.slice(done)));
    }),
  );
}

export const verdict = ({ holds, condition, found }) =>
  h('div.line.top', sign(holds), h('span.grow', h('code', condition), ' ', h(holds ? 'span.faint' : 'b.bad', found)));

/** A tick is always for the template and a cross against it. What holds in a ban that does not fire is neither. */
function banVerdict({ holds, condition, found }, fired) {
  const finding = [holds ? 'holds' : 'does not hold', found].filter(Boolean).join('; ');
  return h(
    'div.line.top',
    holds && !fired ? h('span.sign') : sign(!holds),
    h('span.grow', h('code', condition), ' ', h(fired ? 'b.bad' : 'span.faint', finding)),
  );
}

function resultOf({ forbids, fired }) {
  if (forbids) return fired ? h('span.chip.bad', 'forbids it') : h('span.chip.good', 'does not forbid it');
  return fired ? h('span.chip.good', 'fired') : h('span.chip', 'did not fire');
}

export function rule(trace) {
  const failed = trace.conditions.filter((each) => !each.holds);
  const against = trace.forbids ? (trace.fired ? trace.conditions : []) : failed;
  const isOwn = ({ at }) => at.file === trace.at.file && trace.at.line <= at.line && at.endLine <= trace.at.endLine;
  const inherited = (each) =>
    (!isOwn(each) || inTable(each.at)) && h('div.line', faint(isOwn(each) ? 'in' : 'inherited from'), placeOf(each.at));
  return h(
    'div.rule',
    h('div.line', resultOf(trace), placeOf(trace.at)),
    inTable(trace.at)
      ? h('p', h('b', trace.name))
      : source(
          trace.source,
          trace.at.line,
          against.filter(isOwn).map((each) => each.at),
        ),
    h(
      'div',
      trace.conditions.map((each) => h('div', trace.forbids ? banVerdict(each, trace.fired) : verdict(each), inherited(each))),
    ),
    trace.factors.map((factor) => h('p', factor)),
    !trace.fired && !failed.length && faint('Each condition holds, but not for the same match.'),
  );
}

export function problem({ file, line, column, message, sourceLine = '' }, label) {
  const length = sourceLine.slice(column - 1).match(/^("[^"]*"|[\w$.]+|.?)/)[0].length;
  return h(
    'div.rule',
    h('p', label, ' ', message),
    file && h('p', place([file, line, column].filter(Boolean).join(':'))),
    sourceLine && source([sourceLine], line, column ? [{ line, endLine: line, column, endColumn: column + length }] : []),
  );
}
