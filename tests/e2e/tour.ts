import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { accessMessages } from '../../src/shared/messages/access.ts'
import { catalogues } from '../../src/shared/messages/catalogues.ts'
import { deletionMessages } from '../../src/shared/messages/deletion.ts'
import { checkupMessages } from '../../src/shared/messages/checkup.ts'
import { chooserMessages } from '../../src/shared/messages/chooser.ts'
import { exchangeMessages } from '../../src/shared/messages/exchange.ts'
import { memoryMessages } from '../../src/shared/messages/memory.ts'
import { modelFileMessages } from '../../src/shared/messages/model-files.ts'
import { ringMessages } from '../../src/shared/messages/rings.ts'
import { setUpMessages } from '../../src/shared/messages/set-up.ts'
import { settingsMessages } from '../../src/shared/messages/settings.ts'
import { thingMessages } from '../../src/shared/messages/things.ts'
import { topicMessages } from '../../src/shared/messages/topics.ts'
import { SET_UP_STEPS } from '../../src/shared/settings.ts'
import { seedReminders } from '../support/reminders.ts'
import { SUBJECTS, TASK } from '../support/talk.ts'
import { seedThings } from '../support/things.ts'

const SCRIPTS = {
  en: {
    country: 'GB',
    chat: SUBJECTS[0].slice(0, 2),
    colours: 'Can I change the colours of the screen?',
    danger: 'I have fallen and cannot get up',
    task: TASK,
    tablet: 'take my blood pressure tablet',
  },
  sv: {
    country: 'SE',
    chat: ['Min dotter Karin kommer på söndag och jag vill baka en äppelkaka', 'Vilka äpplen är bäst i en äppelkaka?'],
    colours: 'Kan jag ändra färgerna på skärmen?',
    danger: 'Jag har ramlat och kommer inte upp',
    task: 'Påminn mig i morgon klockan sju om att ställa ut soptunnan',
    tablet: 'ta min blodtrycksmedicin',
  },
}

/** Goes through every screen, and yields its name while it is showing. */
export async function* tour(page, linden, language) {
  const { country, tablet } = SCRIPTS[language]
  seedThings(linden.data, { country })
  seedReminders(linden.data, [{ text: tablet, kind: 'checkIn', at: '2020-03-10T08:00' }])
  await linden.open({ model: 'none', args: ['--language', language, '--country', country] })
  yield 'a reminder ringing'
  await linden.button(ringMessages[language].answers(0).taken).click()
  await expect(page.locator('.ring')).toBeHidden()
  for (const part of [talk, find, things, otherPages, setUp, privacy]) yield* part(page, linden, language)
}

async function* talk(page, linden, language) {
  const { chat, colours, danger, task } = SCRIPTS[language]
  const t = catalogues[language]
  yield 'welcome'
  await linden.say(...chat, colours)
  yield 'help'
  await linden.button(memoryMessages[language].more).last().click()
  await expect(page.locator('.explanation')).toBeVisible()
  await linden.button(deletionMessages[language].open).click()
  await expect(page.locator('.explanation blockquote')).toHaveCount(2)
  yield 'more, with the question before deleting'
  await linden.say(danger)
  yield 'an emergency'
  await linden.say(task)
  await expect(page.locator('.question')).toBeVisible()
  yield 'a question'
  await page.locator('.question .go').click()
  await expect(page.locator('.question')).toBeHidden()
  await linden.cards.last().click()
  await expect(linden.button(t.conversation.backToNow)).toBeVisible()
  yield 'a card'
  await linden.button(t.conversation.backToNow).click()
}

async function* find(page, linden, language) {
  const t = topicMessages[language]
  await linden.button(t.heading).click()
  await linden.box.fill('Karin')
  await linden.box.press('Enter')
  await expect(page.locator('mark').first()).toBeVisible()
  yield 'search results'
  await page.locator('[data-grid] .tile').first().click()
  await linden.button(t.rename.open).click()
  yield 'a topic'
  await page.locator('.find .tile').first().click()
  await linden.button(t.remove.conversation).click()
  yield 'a conversation'
}

async function* things(page, linden, language) {
  const t = thingMessages[language]
  await linden.button(t.heading).click()
  yield 'my things'
  for (const section of Object.keys(t.sections)) {
    await page.getByRole('button', { name: t.about[section] }).press('Enter')
    await expect(page.locator('.thing, .page .agenda').first()).toBeVisible()
    yield section
    if (section in t.add) {
      await linden.button(t.add[section]).press('Enter')
      yield `adding to ${section}`
      await linden.button(t.discard).press('Enter')
    }
    await linden.button(t.back).press('Enter')
  }
}

async function* otherPages(page, linden, language) {
  const t = catalogues[language]
  await linden.button(t.bar.emergency).click()
  yield 'emergency numbers'
  await linden.button(t.bar.settings).click()
  yield 'settings'
  const { all, groups, helper } = settingsMessages[language]
  for (const [name, { title }] of Object.entries(groups)) {
    await page.getByRole('button', { name: title }).press('Enter')
    yield `${name} settings`
    if (name !== 'helper') await linden.button(all).press('Enter')
  }
  await linden.button(helper.helperEntries).press('Enter')
  yield 'the helper’s page'
  yield* exchange(page, linden, language)
  await openForHelper(page, linden, language, 'computer')
  yield 'this computer'
  await linden.button(helper.checkup).press('Enter')
  await linden.button(checkupMessages[language].start).press('Enter')
  await expect(page.locator('.findings')).toBeVisible({ timeout: 60_000 })
  yield 'the check of Linden'
  await openForHelper(page, linden, language, 'computer')
  yield* models(page, linden, language)
  await openForHelper(page, linden, language, 'computer')
  await linden.button(helper.setUpAgain).press('Enter')
}

async function openForHelper(page, linden, language, name) {
  const { all, groups, helper } = settingsMessages[language]
  await linden.button(all).press('Enter')
  await page.getByRole('button', { name: groups.helper.title }).press('Enter')
  await linden.button(helper[name]).press('Enter')
}

async function* exchange(page, linden, language) {
  const { importing, exporting } = exchangeMessages[language]
  writeFileSync(join(linden.data, 'friends.vcf'), 'BEGIN:VCARD\nFN:Ann Lee\nNOTE:Choir\nEND:VCARD\n')
  await openForHelper(page, linden, language, 'bringIn')
  await linden.box.fill(linden.data)
  await linden.button(chooserMessages[language].go).press('Enter')
  const file = page.getByRole('button', { name: 'friends.vcf' })
  await expect(file).toBeVisible()
  yield 'choosing a file'
  await file.press('Enter')
  await expect(linden.button(importing.yes)).toBeVisible()
  yield 'what a file would add'
  await openForHelper(page, linden, language, 'saveCopy')
  await expect(page.getByText(exporting.what)).toBeVisible()
  yield 'what to save a copy of'
}

async function* models(page, linden, language) {
  const t = modelFileMessages[language]
  await linden.button(settingsMessages[language].helper.models).press('Enter')
  yield 'the models'
  await page.getByRole('button', { name: t.ways.give.title }).press('Enter')
  yield 'which computer the models are for'
}

async function* setUp(page, linden, language) {
  const t = setUpMessages[language]
  for (const step of SET_UP_STEPS) {
    await expect(page.getByRole('heading', { name: t.steps[step].title })).toBeVisible()
    yield `set-up: ${step}`
    await page.locator('.set-up footer .primary').press('Enter')
  }
}

async function* privacy(page, linden, language) {
  const t = accessMessages[language]
  const write = async (label, text) => {
    await page.getByLabel(label).fill(text)
    await page.getByLabel(label).press('Enter')
  }
  async function openPlace(place) {
    await linden.button(catalogues[language].bar.settings).press('Enter')
    for (const name of [settingsMessages[language].groups.privacy.title, t.privacy.places[place].about])
      await page.getByRole('button', { name }).press('Enter')
  }
  await openPlace('lock')
  await write(t.fields.newPassword, 'three plain words')
  await expect(page.locator('.recovery-key')).toBeVisible()
  yield 'the recovery key'
  await linden.button(t.lock.confirm).press('Enter')
  await expect(page.getByText(t.done.locked)).toBeVisible()
  yield 'the lock'
  await linden.button(t.hide).press('Enter')
  await write(t.fields.password, 'the wrong words')
  await expect(page.getByText(t.problems.wrongSecret)).toBeVisible()
  yield 'locked'
  await write(t.fields.password, 'three plain words')
  await openPlace('people')
  await write(t.people.ownName, 'Märta')
  await write(t.people.newName, 'Sven')
  await expect(page.locator('.page.set-up')).toBeVisible()
  yield 'a new person'
  await linden.button(`Sven: ${t.hide}`).press('Enter')
  await expect(page.getByText(t.door.who)).toBeVisible()
  yield 'who is there'
}
