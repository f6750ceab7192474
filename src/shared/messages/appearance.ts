import type { Language } from '../vocabulary.ts'

const en = {
  theme: 'Colours',
  themes: { light: 'Light', dark: 'Dark', contrast: 'High contrast' },
  columns: 'Columns beside the conversation',
  columnChoices: { gradually: 'Add them as we talk', always: 'Always show the columns', never: 'Conversation only' },
}

const sv: typeof en = {
  theme: 'Färger',
  themes: { light: 'Ljusa', dark: 'Mörka', contrast: 'Hög kontrast' },
  columns: 'Spalter bredvid samtalet',
  columnChoices: { gradually: 'Lägg till dem efter hand', always: 'Visa alltid spalterna', never: 'Bara samtalet' },
}

export const appearanceMessages: Record<Language, typeof en> = { en, sv }
