import { withHelperNamed } from '../../shared/helper.ts'
import { useCatalogue, useView, useWindow } from '../connection/store.ts'

/** Why the last command did nothing, in words. */
export function useRefusal(): string | null {
  const { refusals } = useCatalogue()
  const settings = useView((view) => view.settings)
  const refusal = useWindow((state) => state.refusal)
  return refusal && withHelperNamed(refusals[refusal], settings)
}

export function Refusal() {
  const refusal = useRefusal()
  return (
    refusal && (
      <p className="problem" role="alert">
        {refusal}
      </p>
    )
  )
}
