import { History, Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { dateOf } from '../../shared/local-time.ts'
import { listName, SHOPPING } from '../../shared/messages/tools/lists.ts'
import type { PageKind } from '../../shared/things-view.ts'
import type { Fields, Thing } from '../../shared/things.ts'
import { useView } from '../connection/store.ts'
import { Page } from '../pages/Page.tsx'
import { Button } from '../primitives/Button.tsx'
import { Choice } from '../primitives/Choice.tsx'
import { describe } from '../../shared/describe-thing.ts'
import { ThingForm } from './form/ThingForm.tsx'
import { listsAmong } from './lists-among.ts'
import { PrintButton } from './PrintButton.tsx'
import { SectionPage } from './SectionPage.tsx'
import { ThingRows } from './ThingRows.tsx'
import { useEditing } from './use-editing.ts'
import { useWording } from './wording.ts'

/** Each of these is printed by itself, from its own row. */
const PRINTED_SINGLY: PageKind[] = ['notes', 'drafts']

interface Props<Of extends PageKind> {
  kind: Of
  printHeading?: string
  isShown?: (thing: Thing<Of>) => boolean
  /** What a new one starts with. */
  preset?: Partial<Fields<Of>>
  onSaved?: (fields: Fields<Of>) => void
  /** Controls that choose which rows are shown. */
  children?: ReactNode
}

export function KindPage<Of extends PageKind>({ kind, printHeading, isShown, preset, onSaved, children }: Props<Of>) {
  const wording = useWording()
  const { t } = wording
  const { all, editing, outcome, edit, finish, remove } = useEditing(kind)
  const rows = all?.filter((thing) => isShown?.(thing) ?? true)

  function saved(fields: Fields<Of>): void {
    finish()
    onSaved?.(fields)
  }

  if (editing) {
    return (
      <Page title={'id' in editing ? `${t.sections[kind]}: ${t.change}` : t.add[kind]}>
        <ThingForm kind={kind} thing={editing} onSaved={saved} onDiscard={() => edit(null)} />
      </Page>
    )
  }

  const buttons = (
    <>
      <Button icon={Plus} onPress={() => edit({ ...preset })}>
        {t.add[kind]}
      </Button>
      {rows && rows.length > 0 && !PRINTED_SINGLY.includes(kind) && (
        <PrintButton
          heading={printHeading ?? t.sections[kind]}
          rows={rows.map((thing) => describe(kind, thing, wording))}
        />
      )}
      <b className="saved" role="status">
        {outcome}
      </b>
    </>
  )

  return (
    <SectionPage title={t.sections[kind]} buttons={buttons}>
      {children}
      {rows?.length === 0 && <p>{t.empty[kind]}</p>}
      <ThingRows kind={kind} things={rows} onChange={edit} onRemove={remove} />
    </SectionPage>
  )
}

export function DiaryPage() {
  const { t, now } = useWording()
  const [showsPast, setShowsPast] = useState(false)
  const isPast = ({ date, isYearly }: Fields<'events'>) => !isYearly && date < dateOf(now)
  const hasPast = useView(({ things }) => things.open.events)?.some(isPast)

  return (
    <KindPage
      kind="events"
      isShown={(event) => showsPast || !isPast(event)}
      onSaved={(event) => setShowsPast(showsPast || isPast(event))}
    >
      {hasPast && (
        <div>
          <Button icon={History} onPress={() => setShowsPast(!showsPast)}>
            {showsPast ? t.events.hidePast : t.events.showPast}
          </Button>
        </div>
      )}
    </KindPage>
  )
}

export function ListsPage() {
  const { t, language } = useWording()
  const items = useView(({ things }) => things.open.items)
  const [list, setList] = useState(SHOPPING)

  return (
    <KindPage
      kind="items"
      printHeading={listName(list, language)}
      isShown={(item) => item.list === list}
      preset={{ list }}
      onSaved={(item) => setList(item.list)}
    >
      <Choice
        label={t.items.choose}
        options={listsAmong([...(items ?? []), { list }])}
        value={list}
        nameOf={(option) => listName(option, language)}
        onChange={setList}
      />
    </KindPage>
  )
}
