import { resolveChatWrapper, type ChatWrapper, type LlamaModel } from 'node-llama-cpp'

/** The model's template with thinking off, and without today's date, which would go stale in the cache. */
export function wrapperOf(model: LlamaModel): ChatWrapper {
  // Qwen 2.5 shares the wrapper, but has never seen the empty thought that turns thinking off.
  const canThink = model.fileInfo.metadata.tokenizer.chat_template?.includes('<think>')
  const undated = { todayDate: null }
  return resolveChatWrapper(model, {
    customWrapperSettings: {
      qwen: canThink ? { thoughts: 'discourage' } : {},
      gemma4: { reasoning: false },
      seed: { thinkingBudget: 0 },
      jinjaTemplate: { reasoning: false },
      'llama3.1': undated,
      'llama3.2-lightweight': undated,
    },
  })
}
