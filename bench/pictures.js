import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const [length, check] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(data.length);
  check.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, check]);
}

/** A square PNG of about so many MB: a grainy disc, in colours that the seed picks. */
export function picture(seed, megabytes) {
  const side = Math.floor(Math.sqrt((megabytes * 2 ** 20) / 3)) - 1;
  const rows = Buffer.alloc(side * (side * 3 + 1));
  let state = seed + 1;
  for (let y = 0, at = 0; y < side; y++) {
    at++;
    for (let x = 0; x < side; x++) {
      const inside = (2 * x - side) ** 2 + (2 * y - side) ** 2 < side ** 2 / 2;
      for (let channel = 1; channel <= 3; channel++) {
        state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
        rows[at++] = (state >>> 25) + (((seed + 1) >> (channel - 1)) % 2 === Number(inside) ? 128 : 0);
      }
    }
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 0 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
