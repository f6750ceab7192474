import { accessMessages } from '../../shared/messages/access.ts'
import { useView } from '../connection/store.ts'

export const useAccessWords = () => accessMessages[useView(({ settings }) => settings.language)]
