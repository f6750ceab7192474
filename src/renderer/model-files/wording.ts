import { modelFileMessages } from '../../shared/messages/model-files.ts'
import { useView } from '../connection/store.ts'

export const useModelWords = () => modelFileMessages[useView(({ settings }) => settings.language)]
