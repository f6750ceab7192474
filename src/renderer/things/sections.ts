import {
  Bell,
  BookUser,
  CalendarDays,
  History,
  ListChecks,
  Mail,
  NotebookPen,
  ReceiptText,
  Sun,
  type LucideIcon,
} from 'lucide-react'
import { create } from 'zustand'
import { PAGE_KINDS } from '../../shared/things-view.ts'
import { useWindow } from '../connection/store.ts'

export const SECTIONS = ['today', ...PAGE_KINDS, 'done'] as const
export type Section = (typeof SECTIONS)[number]

export const ICONS: Record<Section, LucideIcon> = {
  today: Sun,
  reminders: Bell,
  events: CalendarDays,
  items: ListChecks,
  bills: ReceiptText,
  contacts: BookUser,
  notes: NotebookPen,
  drafts: Mail,
  done: History,
}

/** Null is the page that lists them all. */
export const useSection = create<Section | null>(() => null)

export function showThings(section: Section | null): void {
  useSection.setState(section, true)
  useWindow.setState({ page: 'things', refusal: null })
}
