import { Check } from 'lucide-react'
import type { Description } from '../../shared/describe-thing.ts'

export function Described({ title, phone, details = [], body, outstanding, settled }: Description) {
  return (
    <div className="description">
      <h3>{title}</h3>
      {phone && <p className="phone">{phone}</p>}
      {details.filter(Boolean).map((detail, index) => (
        <p key={index} className="detail">
          {detail}
        </p>
      ))}
      {body && <p className="body">{body}</p>}
      {outstanding && <p className="outstanding">{outstanding}</p>}
      {settled && (
        <p className="settled">
          <Check aria-hidden />
          {settled}
        </p>
      )}
    </div>
  )
}
