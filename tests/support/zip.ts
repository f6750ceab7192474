import { crc32, deflateRawSync } from 'node:zlib'

const short = (value) => Buffer.from(Uint16Array.of(value).buffer)
const long = (value) => Buffer.from(Uint32Array.of(value).buffer)
const [VERSION, DEFLATE] = [short(20), short(8)]

/** A zip of the named texts or buffers. `claims` overrides what its directory says of each. */
export function zipOf(files, claims = {}) {
  const [body, directory] = [[], []]
  let offset = 0
  for (const [name, content] of Object.entries(files)) {
    const data = Buffer.from(content)
    const packed = deflateRawSync(data, { level: 1 })
    const { sum = crc32(data), size = data.length } = claims
    const sizes = [long(sum), long(packed.length), long(size), short(name.length), short(0)]
    const header = [VERSION, short(0), DEFLATE, long(0), ...sizes]
    body.push(Buffer.concat([long(0x04034b50), ...header, Buffer.from(name), packed]))
    directory.push(long(0x02014b50), VERSION, ...header, Buffer.alloc(10), long(offset), Buffer.from(name))
    offset += body.at(-1).length
  }
  const [listing, count] = [Buffer.concat(directory), short(body.length)]
  const end = [long(0x06054b50), long(0), count, count, long(listing.length), long(offset), short(0)]
  return Buffer.concat([...body, listing, ...end])
}
