import { settingsMessages } from '../../shared/messages/settings.ts'
import { useWordsOf } from '../connection/store.ts'

export const useSettingsWords = () => useWordsOf(settingsMessages)
