/** Four tables of 256: what a byte adds when none, one, two or three bytes follow it. */
const TABLES = new Int32Array(1024);
for (let byte = 0; byte < 256; byte++) {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  TABLES[byte] = crc;
}
for (let at = 256; at < 1024; at++) TABLES[at] = TABLES[TABLES[at - 256]! & 255]! ^ (TABLES[at - 256]! >>> 8);

export function crc32(bytes: DataView): number {
  const { byteLength } = bytes;
  const tables = TABLES;
  let crc = -1;
  let at = 0;
  for (; at < byteLength % 4; at++) crc = tables[(crc ^ bytes.getUint8(at)) & 255]! ^ (crc >>> 8);
  for (; at < byteLength; at += 4) {
    crc ^= bytes.getInt32(at, true);
    crc =
      tables[768 + (crc & 255)]! ^
      tables[512 + ((crc >> 8) & 255)]! ^
      tables[256 + ((crc >> 16) & 255)]! ^
      tables[crc >>> 24]!;
  }
  return ~crc;
}
