import './CategoryChip.css'
import { CircleQuestionMark, ClipboardList, MessageCircle } from 'lucide-react'
import type { Category } from '../../shared/vocabulary.ts'

const ICONS = { regular: MessageCircle, function: ClipboardList, meta: CircleQuestionMark }

/** A word, an icon and a shape, so that it reads the same without its colour. */
export function CategoryChip({ category, label }: { category: Category; label: string }) {
  const Icon = ICONS[category]
  return (
    <span className={`chip ${category}`}>
      <Icon aria-hidden />
      {label}
    </span>
  )
}
