import { settingsMessages } from '../../shared/messages/settings.ts'
import { useView } from '../connection/store.ts'

export const useSettingsWords = () => settingsMessages[useView(({ settings }) => settings.language)]
