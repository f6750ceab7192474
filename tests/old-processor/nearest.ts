// Stores three vectors in a new, encrypted database, and prints what sqlite-vec finds nearest to the second.
import { databaseKeyOf, newRecoveryKey } from '../../src/main/storage/lock/keys.ts'
import { openDatabase } from '../../src/main/storage/database.ts'
import { searchIndexQueries } from '../../src/main/storage/search-index.ts'
import { packVector } from '../../src/main/storage/vector-blobs.ts'

const SIZE = 384
const waveOf = (id: number) => Float32Array.from({ length: SIZE }, (_, at) => Math.sin(id * at) / Math.sqrt(SIZE / 2))

const db = openDatabase(process.argv[2], databaseKeyOf(newRecoveryKey()))
const insert = db.prepare(
  `INSERT INTO message_vectors (rowid, embedding, coarse)
   VALUES (@id, vec_int8(@blob), vec_quantize_binary(vec_int8(@blob)))`,
)
for (const id of [1, 2, 3]) insert.run({ id: BigInt(id), blob: packVector(waveOf(id)) })
const index = searchIndexQueries(db)
console.log(JSON.stringify({ ids: index.nearest(waveOf(2), 1), similarity: index.similarityTo(waveOf(2))(2) }))
