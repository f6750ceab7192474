import { dateOf } from '../../../shared/local-time.ts'
import { nextDateOf } from '../../../shared/recurrence.ts'
import type { PageKind, thingCommands, ThingsView } from '../../../shared/things-view.ts'
import { thingSchemas, type Fields, type Thing } from '../../../shared/things.ts'
import { agendaOf } from './agenda.ts'
import { found, RefusedError, type Core } from '../core.ts'
import type { Handlers } from '../handlers.ts'

/** What each page is sorted by. A paid bill goes last only from the next day, so that no row moves under her hand. */
const SORT_KEYS: { [Of in PageKind]: (thing: Thing<Of>, today: string) => string } = {
  reminders: ({ at }) => at,
  events: (event, today) => `${nextDateOf(event, today)}T${event.time ?? ''}`,
  items: ({ list }) => list,
  bills: ({ due, markedPaidOn }, today) =>
    markedPaidOn && markedPaidOn < today ? `settled ${markedPaidOn}` : `open ${due ?? 'undated'}`,
  contacts: ({ name }) => name,
  notes: ({ writtenOn }) => writtenOn,
  drafts: ({ writtenOn }) => writtenOn,
}

const LATEST_FIRST: PageKind[] = ['notes', 'drafts']

/** Her things as she reads and changes them by hand, rather than by talking. */
export function createMyThings({ store, settings, clock }: Core) {
  let openKind: PageKind | null = null
  let lastAddedKey: string | undefined

  function rowsOf<Of extends PageKind>(kind: Of): Thing<Of>[] {
    const today = dateOf(clock.now())
    const { compare } = new Intl.Collator(settings.read().language)
    const keyOf = SORT_KEYS[kind]
    const rows = store.things[kind].all().sort((first, second) => compare(keyOf(first, today), keyOf(second, today)))
    return LATEST_FIRST.includes(kind) ? rows.reverse() : rows
  }

  function put<Of extends PageKind>(kind: Of, fields: object, id?: number): Thing<Of> {
    const parsed = thingSchemas[kind].safeParse(fields)
    if (!parsed.success) throw new RefusedError('invalid')
    return store.things[kind].put(parsed.data as Fields<Of>, id)
  }

  const handlers: Pick<Handlers, keyof typeof thingCommands> = {
    'things.open': ({ kind }) => void (openKind = kind),
    'things.add'({ kind, key, fields }) {
      if (key !== lastAddedKey) put(kind, fields)
      lastAddedKey = key
    },
    'things.change': ({ kind, id, fields }) => void put(kind, { ...found(store.things[kind].get(id)), ...fields }, id),
    'things.remove': ({ kind, id }) => store.things[kind].remove(id),
  }

  function view(): ThingsView {
    return { open: openKind ? { [openKind]: rowsOf(openKind) } : {}, ...agendaOf(store, clock.now()) }
  }

  return { view, handlers }
}
