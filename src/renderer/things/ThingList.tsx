import { Plus } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import type { PageKind } from '../../shared/things-view.ts'
import type { Fields, Thing } from '../../shared/things.ts'
import { Button } from '../primitives/Button.tsx'
import type { FormFor } from './form/forms.ts'
import { ThingForm } from './form/ThingForm.tsx'
import { ThingRows } from './ThingRows.tsx'
import { useEditing } from './use-editing.ts'
import { useWording } from './wording.ts'

interface Props<Of extends PageKind> {
  kind: Of
  addLabel?: string
  /** For a new one, in place of the kind's own form. */
  formFor?: FormFor<Of>
  preset?: Partial<Fields<Of>>
  isShown?: (thing: Thing<Of>) => boolean
  /** Further buttons, beside the one that adds. */
  children?: ReactNode
}

/** One kind of her things, to add to and change within another page. */
export function ThingList<Of extends PageKind>({ kind, addLabel, formFor, preset, isShown, children }: Props<Of>) {
  const { t } = useWording()
  const { all, editing, outcome, edit, finish, remove } = useEditing(kind)
  const element = useRef<HTMLDivElement>(null)
  const shown = useRef(editing)

  // The form and the list take each other's place, and with it the button that had the focus.
  useEffect(() => {
    if (shown.current !== editing) element.current?.querySelector<HTMLElement>('input, button')?.focus()
    shown.current = editing
  }, [editing])

  return (
    <div ref={element}>
      {editing ? (
        <ThingForm
          kind={kind}
          thing={editing}
          formFor={'id' in editing ? undefined : formFor}
          onSaved={finish}
          onDiscard={() => edit(null)}
        />
      ) : (
        <div className="things settling">
          <div className="buttons">
            <Button icon={Plus} onPress={() => edit({ ...preset })}>
              {addLabel ?? t.add[kind]}
            </Button>
            {children}
            <b className="saved" role="status">
              {outcome}
            </b>
          </div>
          <ThingRows
            kind={kind}
            things={all?.filter((thing) => isShown?.(thing) ?? true)}
            onChange={edit}
            onRemove={remove}
          />
        </div>
      )}
    </div>
  )
}
