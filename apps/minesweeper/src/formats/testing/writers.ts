// Writes a mouse game as each program would. A game is { width, height, mines, marks, events },
// where a mine is a cell's number and an event is [ms, code, x, y] in pixels of 16 px cells.
const u16 = (value) => [(value >> 8) & 255, value & 255];
const u24 = (value) => [(value >> 16) & 255, ...u16(value)];
const u32 = (value) => [value >>> 24, ...u24(value)];
const ascii = (text) => Array.from(text, (sign) => sign.charCodeAt(0));
const texts = (...all) => all.flatMap((text) => [...ascii(text), 0]);
const filler = (length) => Array.from({ length }, (_, at) => (at * 37 + 130) & 255);
const file = (...parts) => Uint8Array.from(parts.flat());
const placesOf = ({ width, mines }, first) => (
  mines.map((cell) => [(cell % width) + first, Math.floor(cell / width) + first])
);
const boardOf = (work, first) => (
  [work.width, work.height, ...u16(work.mines.length), ...placesOf(work, first).flat()]
);
const CODES = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

export function writeRawvf(work) {
  const { width, height, mines } = work;
  const cells = Array.from({ length: width * height }, (_, cell) => (
    (mines.includes(cell) ? '*' : '0') + (cell % width === width - 1 ? '\n' : '')
  ));
  const lines = work.events.map(([ms, code, x, y]) => `${(ms / 1000).toFixed(3)} ${code} (${x} ${y})\n`);
  return `Marks: ${work.marks ? 'On' : 'Off'}\nBoard:\n${cells.join('')}Events:\n${lines.join('')}`;
}

/** A `code` of an event may also be the file's own number. */
export function writeAvf(work, { level = 6, version = 52, check = [3, 9, 5, 12, 3] } = {}) {
  const summary = ascii(`[${level - 3}|1.2.2025.10:00:00:0000|1.10:00:09:0000|B9T99,99]`);
  const records = work.events.flatMap(([ms, code, x, y]) => {
    const [seconds, left, top] = [Math.floor(ms / 1000) + 1, x, y].map(u16);
    const number = [1, 3, 5, 9, 17, 33, 65][CODES.indexOf(code)] ?? code;
    return [number, left[0], seconds[1], left[1], (ms % 1000) / 10, top[0], seconds[0], top[1]];
  });
  return file(
    [version, 200, 17, 91, 4, level],
    level === 6 ? [work.width - 1, work.height - 1, ...u16(work.mines.length)] : [],
    placesOf(work, 1).flatMap((place) => place.reverse()),
    [...ascii('x[7|['), work.marks ? 17 : 127, summary.length, ...summary, ...check],
    records,
    Array(8).fill(0),
    ascii('cs=sum\rRealTime: 9\rPlayer\rMinesweeper Arbiter 0.52.3'),
  );
}

/** Leaves out the first press, as the program does. */
export function writeRmv(work, {
  version = 2, scale = 1, flags = [], end = 17, mode = 0,
} = {}) {
  const [dx, dy] = version === 1 ? [12, 56] : [0, 0];
  const events = work.events.flatMap(([ms, code, x, y], index) => {
    if (index === 0) return version === 1 ? [0, 1, 2, 3, 4] : [];
    const [wait, right, down] = [0, 2, 3]
      .map((at) => work.events[index][at] - work.events[index - 1][at]);
    const isShort = version === 2 && index > 1 && code === 'mv' && wait < 256
      && [right, down].every((step) => step * scale >= -8 && step * scale <= 7);
    if (isShort) return [28, wait, (((right * scale) & 15) << 4) | ((down * scale) & 15)];
    const look = code === 'lr' ? [9 + (index % 6), 1, 1, 18 + (index % 10), 2, 2] : [];
    const place = [...u16(x * scale + dx), ...u16(y * scale + dy)];
    return [CODES.indexOf(code) + 1, ...u24(ms), 0, ...place, ...look];
  }).concat(end, u24(0), filler(5));
  const result = ascii('\nLEVEL:Custom#\n');
  const sections = [
    ascii('Viennasweeper'),
    [...u16(1), 6, ...ascii('Player')],
    [...u32(1.7e9), ...boardOf(work, 0)],
    flags.length ? [...u16(flags.length), ...placesOf({ ...work, mines: flags }, 0).flat()] : [],
    [Number(work.marks), 0, mode, 3, ...version === 1 ? [1] : [9, 0, 16 * scale, 77]],
    ...version === 1 ? [] : [[0, 1, 1, 65, 1, 66]],
  ];
  return file(
    [...ascii('*rmv'), ...u16(version)],
    version === 1 ? [...u32(0), ...u16(result.length)] : [1, 5, ...u32(0)],
    [...sections.flatMap((section) => u16(section.length)), ...u32(events.length), ...u16(8)],
    version === 1 ? result : [],
    ...sections,
    events,
    filler(8),
  );
}

/** `style` is how presses are written: by their own codes, as the second button, or as flips. */
export function writeEvf(work, {
  version = 4, scale = 2, summary = 0, mode = 0, style = 'plain',
} = {}) {
  const { width, height, mines } = work;
  const bitmap = Array(Math.ceil((width * height) / 8)).fill(0);
  for (const cell of mines) bitmap[cell >> 3] |= 128 >> (cell % 8);
  const down = { l: false, r: false, m: false };
  let before = [0, 0, 0];
  const events = work.events.flatMap(([ms, code, left, top]) => {
    let number = CODES.indexOf(code) + 1 || code;
    if (number > 1 && number < 8 && down[code[0]] !== (code[1] === 'c')) {
      if (style === 'flips') number = 10 + 'lrm'.indexOf(code[0]);
      if (style === 'second' && down.l !== down.r && (code === 'lc' || code === 'rc')) number = 9;
      down[code[0]] = code[1] === 'c';
    }
    const now = [ms, left * scale, top * scale];
    const [wait, dx, dy] = now.map((value, at) => value - before[at]);
    before = now;
    if (version < 4) return [number, ...u24(ms), ...u16(now[1]), ...u16(now[2])];
    const timed = wait > 255 ? [255, ...u16(wait - 3), 81, 1, number, 2] : [number, wait];
    return [...timed, ...u16(dx), ...u16(dy)];
  });
  return file(
    [version, summary, ...version >= 3 ? [0] : [], height, width, ...u16(mines.length)],
    [16 * scale, ...u16(mode), ...u16(9), ...(version === 4 ? u32 : u24)(0)],
    version === 4
      ? [...ascii('XX'), ...filler(16), ...texts('Meta', ...summary & 8 ? ['tool', 'utf-8'] : [], 'Player', '', ''), 0, 2, 0, 7]
      : texts('Meta', 'Player', '', '', '1', '2', 'XX', ...version >= 2 ? ['device'] : []),
    bitmap,
    version === 4 ? [...u16(1), ...texts('figure')] : [],
    events,
    [[255], [0, ...filler(32)], [255], [0, ...filler(32)], [0, ...u16(4), ...filler(4)]][version],
  );
}

function statesOf({ events }) {
  const down = { l: 0, r: 0, m: 0 };
  return events.map(([ms, code, x, y]) => {
    if (code !== 'mv') down[code[0]] = Number(code[1] === 'c');
    return {
      ms, x, y, ...down,
    };
  });
}

export function writeMvf(work, { year = 5, key = 4321, time = filler(3) } = {}) {
  const isOld = year === 5 || year === 8;
  const [a, b] = [key ** 0.5, (key + 1000) ** 0.5];
  const [c, d] = [(a + 1000) ** 0.5, (b + 1000) ** 0.5];
  const { sin, cos } = Math;
  const digits = [cos(c + 1000), sin(b ** 0.5), cos(c), sin(a ** 0.5 + 1000), cos(d), sin(d)]
    .slice(0, isOld ? 5 : 6).flatMap((value) => [...Math.abs(value).toFixed(8).slice(2)]);
  const order = [...'0123456789'].flatMap((digit) => [...digits.keys()].filter((at) => digits[at] === digit));
  const samples = statesOf(work).flatMap(({
    ms, x, y, l, r, m,
  }) => {
    const fields = isOld
      ? [[y, 9], [x, 9], [(ms % 1000) / 10, 7], [Math.floor(ms / 1000), 10]]
      : [[y + 32, 11], [x + 32, 11], [ms, 22]];
    const bitsOf = ([value, length]) => Array.from({ length }, (_, bit) => (value >> bit) & 1);
    const bytes = Array(digits.length / 8).fill(0);
    [r, m, l, ...fields.flatMap(bitsOf)]
      .forEach((bit, at) => { bytes[order[at] >> 3] |= bit << (order[at] % 8); });
    return bytes;
  });
  return file(
    ascii(`\x11Minesweeper Clone (c)  200${year}`.padEnd(isOld ? 74 : 71)),
    [...filler(9), ...time, ...filler(isOld ? 10 : 0)],
    [Number(work.marks), ...boardOf(work, 1), 6, ...ascii('Player')],
    [...u16(key), ...u24(work.events.length)],
    samples,
    filler(20),
  );
}

export function writeHeaderlessMvf(work, { name = 'Player'.padEnd(100), checksum = filler(22) } = {}) {
  const [gameMs] = work.events.at(-1);
  return file(
    [...boardOf(work, 0), Number(work.marks), 0],
    statesOf(work).flatMap(({
      ms, x, y, l, r, m,
    }) => [Math.floor(ms / 1000), (ms % 1000) / 10, l + 2 * m + 4 * r, ...u16(x), ...u16(y), 0]),
    filler(6),
    [...u16(Math.floor(gameMs / 1000)), (gameMs % 1000) / 10, ...ascii(name), ...checksum],
  );
}
