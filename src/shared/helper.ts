import { catalogues } from './messages/catalogues.ts'
import type { Settings } from './settings.ts'

type Known = Pick<Settings, 'language' | 'helperName' | 'helperPhone'>

/** For Linden's own fixed words. A name and a number leave no opening for a stranger who offers "support". */
export function withHelperNamed(text: string, { language, helperName, helperPhone }: Known): string {
  return text.replaceAll(new RegExp(catalogues[language].yourHelper, 'gi'), (unnamed) => {
    const name = helperName ?? unnamed
    return helperPhone ? `${name} (${helperPhone})` : name
  })
}
