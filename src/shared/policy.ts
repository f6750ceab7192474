/** What an administrator has decided for everyone on the computer. */
export interface Policy {
  requireLock?: boolean
  keepConversationsDays?: number
  modelFolder?: string
  allowDownloads?: boolean
}
