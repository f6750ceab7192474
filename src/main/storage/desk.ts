import type { Stage } from '../../shared/view-state.ts'
import type { Category } from '../../shared/vocabulary.ts'
import type { Database } from './database.ts'

/** Where she left off: everything is lying as it was when she comes back. */
export interface Desk {
  conversationId: number
  stage: Stage
  cardId: number | null
  cardFilter: Category | null
  placeMessageId: number | null
  placeOffset: number
  draft: string
}

export function deskQueries(db: Database, startConversation: () => number) {
  const select = db.prepare<[], Desk>(
    `SELECT conversation_id AS conversationId, stage, card_id AS cardId, card_filter AS cardFilter,
       place_message_id AS placeMessageId, place_offset AS placeOffset, draft FROM desk`,
  )
  const insert = db.prepare<[number]>('INSERT INTO desk (id, conversation_id) VALUES (1, ?)')
  const update = db.prepare<[Desk]>(
    `UPDATE desk SET conversation_id = @conversationId, stage = @stage, card_id = @cardId, card_filter = @cardFilter,
       place_message_id = @placeMessageId, place_offset = @placeOffset, draft = @draft`,
  )

  function read(): Desk {
    const desk = select.get()
    if (desk) return desk
    insert.run(startConversation())
    return read()
  }

  return { read, change: (changes: Partial<Desk>) => void update.run({ ...read(), ...changes }) }
}
