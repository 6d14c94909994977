import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import type { Tone } from '../electron/core/contract/describe.ts';

/** The signed distance from a point to an outline, on a canvas of 16 × 16 units. */
type Shape = (x: number, y: number) => number;
type Color = readonly [red: number, green: number, blue: number];
type Point = readonly [x: number, y: number];

function stroke([fromX, fromY]: Point, [toX, toY]: Point, radius = 1): Shape {
  const [dx, dy] = [toX - fromX, toY - fromY];
  return (x, y) => {
    const along = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy) || 0));
    return Math.hypot(x - fromX - dx * along, y - fromY - dy * along) - radius;
  };
}

function disc(centre: Point, radius: number): Shape {
  return stroke(centre, centre, radius);
}

function tile(corner: number): Shape {
  const beyond = (value: number): number => Math.max(0, Math.abs(value - 8) - 7 + corner);
  return (x, y) => Math.hypot(beyond(x), beyond(y)) - corner;
}

function union(...shapes: Shape[]): Shape {
  return (x, y) => Math.min(...shapes.map((shape) => shape(x, y)));
}

function cut(shape: Shape, ...holes: Shape[]): Shape {
  const hole = union(...holes);
  return (x, y) => Math.max(shape(x, y), -hole(x, y));
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG of `shape` in one colour, with `inlay` in white. */
function draw(size: number, color: Color, shape: Shape, inlay: Shape = () => Infinity): Buffer {
  const unit = size / 16;
  const rows: number[] = [];
  for (let y = 0.5; y < size; y++) {
    rows.push(0); // Each row starts with its filter: none.
    for (let x = 0.5; x < size; x++) {
      const cover = (of: Shape): number => Math.min(1, Math.max(0, 0.5 - of(x / unit, y / unit) * unit));
      const white = cover(inlay);
      rows.push(...color.map((channel) => channel + (255 - channel) * white), 255 * cover(shape));
    }
  }
  const eightBitRgba = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  eightBitRgba.writeUInt32BE(size, 0);
  eightBitRgba.writeUInt32BE(size, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', eightBitRgba),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const blue: Color = [59, 112, 240];
const circle = disc([8, 8], 7.5);
const ring = cut(circle, disc([8, 8], 6));

const verdictIcons: Record<Tone, readonly [Color, Shape]> = {
  good: [[34, 164, 84], cut(circle, stroke([4.8, 8.3], [7, 10.5]), stroke([7, 10.5], [11.2, 5.7]))],
  warning: [[217, 140, 20], cut(circle, stroke([8, 4.3], [8, 8.3]), disc([8, 11.5], 1.15))],
  bad: [[229, 62, 62], cut(tile(2), stroke([5, 5], [11, 11]), stroke([11, 5], [5, 11]))],
  busy: [blue, union(ring, ...[4.8, 8, 11.2].map((x) => disc([x, 8], 1.1)))],
  neutral: [[140, 147, 160], union(ring, stroke([5.2, 8], [10.8, 8]))],
};

const patchedJacks = union(
  cut(
    union(disc([5.3, 5.3], 1.9), disc([10.7, 10.7], 1.9), stroke([5.3, 5.3], [10.7, 10.7], 0.6)),
    disc([5.3, 5.3], 0.8),
    disc([10.7, 10.7], 0.8),
  ),
  disc([10.7, 5.3], 0.9),
  disc([5.3, 10.7], 0.9),
);

export function appIcon(size: number): Buffer {
  return draw(size, blue, tile(3.4), patchedJacks);
}

/** Electron finds the `@2x` files by name, and macOS tints those named `Template` to suit its menu bar. */
export function drawIcons(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const save = (name: string, png: Buffer): void => writeFileSync(join(folder, `${name}.png`), png);
  save('app', appIcon(128));
  for (const [tone, [color, shape]] of Object.entries(verdictIcons)) {
    save(tone, draw(32, color, shape));
    save(`${tone}Template`, draw(16, [0, 0, 0], shape));
    save(`${tone}Template@2x`, draw(32, [0, 0, 0], shape));
  }
}
