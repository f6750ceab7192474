import { Check, ChevronDown, Pencil, Trash2, Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { dateOf } from '../../shared/local-time.ts'
import type { PageKind } from '../../shared/things-view.ts'
import type { Thing } from '../../shared/things.ts'
import { run } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { describe } from '../../shared/describe-thing.ts'
import { Described } from './Described.tsx'
import { DraftButtons } from './DraftButtons.tsx'
import { PrintButton } from './PrintButton.tsx'
import type { Wording } from '../../shared/describe-thing.ts'
import { useWording } from './wording.ts'

/** In characters. A letter that she has kept whole would otherwise bury the notes below it. */
const PREVIEW_LENGTH = 400

const OWN_BUTTONS: { [Of in PageKind]?: (thing: Thing<Of>, wording: Wording) => ReactNode } = {
  items: ({ id, isDone }, { t }) => (
    <Button
      icon={isDone ? Undo2 : Check}
      onPress={() => run('things.change', { kind: 'items', id, fields: { isDone: !isDone } })}
    >
      {isDone ? t.items.untick : t.items.tick}
    </Button>
  ),
  bills: ({ id, markedPaidOn }, { t, now }) => (
    <Button
      icon={markedPaidOn ? Undo2 : Check}
      onPress={() =>
        run('things.change', { kind: 'bills', id, fields: { markedPaidOn: markedPaidOn ? null : dateOf(now) } })
      }
    >
      {markedPaidOn ? t.bills.markUnpaid : t.bills.markPaid}
    </Button>
  ),
  drafts: (draft) => <DraftButtons draft={draft} />,
}

interface Props<Of extends PageKind> {
  kind: Of
  thing: Thing<Of>
  onChange: () => void
  onRemove: () => unknown
}

export function ThingRow<Of extends PageKind>({ kind, thing, onChange, onRemove }: Props<Of>) {
  const wording = useWording()
  const { t } = wording
  const [isAsking, setAsking] = useState(false)
  const [isWhole, setWhole] = useState(false)
  const description = describe(kind, thing, wording)
  const { body = '' } = description
  const isCut = !isWhole && body.length > PREVIEW_LENGTH

  return (
    <li className="thing" data-kind={kind}>
      <Described {...description} body={isCut ? `${body.slice(0, PREVIEW_LENGTH)}…` : body} />
      <div className="buttons">
        {isCut && (
          <Button icon={ChevronDown} onPress={() => setWhole(true)}>
            {t.showAll}
          </Button>
        )}
        {OWN_BUTTONS[kind]?.(thing, wording)}
        {body && <PrintButton rows={[{ ...description, outstanding: false }]} />}
        <Button icon={Pencil} onPress={onChange}>
          {t.change}
        </Button>
        <Button icon={Trash2} onPress={() => setAsking(true)}>
          {t.remove}
        </Button>
      </div>
      {isAsking && (
        <div className="asking buttons settling" ref={bringIntoView}>
          <b role="alert">{t.askRemove}</b>
          <Button icon={Trash2} look="danger" onPress={onRemove}>
            {t.confirmRemove}
          </Button>
          <Button onPress={() => setAsking(false)}>{t.keep}</Button>
        </div>
      )}
    </li>
  )
}

/** The answer that changes nothing takes the focus, and stands last, where scrolling may bring it under her pointer. */
function bringIntoView(question: HTMLElement | null): void {
  question?.scrollIntoView({ block: 'nearest' })
  question?.querySelector<HTMLElement>('button:last-child')?.focus()
}
