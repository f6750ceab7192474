import { expect, onTestFinished, test, vi } from 'vitest'
import { supervise } from '../../src/main/inference/supervised.ts'

test('a model that would not load gets another chance after a while', async () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const load = vi.fn().mockRejectedValue(new Error('Out of memory.'))
  const model = supervise({ start: () => ({ kill() {} }), load })
  for (let attempt = 0; attempt < 5; attempt++) await expect(model.ready()).rejects.toThrow('Out of memory.')
  expect(load).toHaveBeenCalledTimes(2)

  load.mockResolvedValue(undefined)
  vi.advanceTimersByTime(60_000)
  await model.ready()
  expect(model.phase()).toBe('ready')
})
