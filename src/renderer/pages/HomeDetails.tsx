import { capitalised } from '../../shared/capitalised.ts'
import { useCatalogue, useView } from '../connection/store.ts'

/** Her address and her helper's number, from the settings file, so they need no database. */
export function HomeDetails() {
  const t = useCatalogue()
  const { address, helperName, helperPhone } = useView((view) => view.settings)
  if (!address && !helperPhone) return null

  return (
    <dl className="phone-numbers home-details">
      {address && (
        <div>
          <dt>{t.safety.address}</dt>
          <dd>{address}</dd>
        </div>
      )}
      {helperPhone && (
        <div>
          <dt>{helperName ?? capitalised(t.yourHelper)}</dt>
          <dd>{helperPhone}</dd>
        </div>
      )}
    </dl>
  )
}
