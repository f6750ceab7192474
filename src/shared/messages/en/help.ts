import type { HelpTopic } from '../../vocabulary.ts'

/** Every control named here is on the screen under that name. */
export const help: Record<HelpTopic, { title: string; text: string }> = {
  start: {
    title: 'What Linden can do',
    text: 'I can chat and answer everyday questions. I can keep reminders, a diary, lists, bills, phone numbers and notes, draft a message, do sums and explain a letter. I cannot pay, book, order, ring or send. Write in the box below, then press Send.',
  },
  identity: {
    title: 'What Linden is',
    text: 'I am Linden, a program that runs on this computer. I am not a person, and nobody is typing these answers. I am glad to talk whenever you like.',
  },
  trust: {
    title: 'How far to trust Linden',
    text: 'My answers can be wrong, so check anything important with someone you trust. I cost nothing and work without the internet. I will never ask you for money, a bank code or a PIN.',
  },
  privacy: {
    title: 'Who can see this',
    text: 'What you write is kept on this computer and is sent nowhere. Without a lock, anyone who can use the computer as you, or who looks after it, can open Linden and read it. With a lock they need your password, once you have pressed Hide screen or closed Linden. The lock is under Settings, in Privacy.',
  },
  size: {
    title: 'The size of the writing',
    text: 'You can change the size of the writing with a button below, one step each time. It is also under Settings, at the top, in Writing and colours. With very large writing, press Menu first.',
  },
  colours: {
    title: 'Colours and brightness',
    text: 'Press a button below to try other colours. Dark gives less glare, and High contrast makes the writing stand out most. They are also under Settings, at the top.',
  },
  language: {
    title: 'Changing the language',
    text: 'Linden’s buttons can be in English or Swedish. Press the button below to change. To change back, press the same button again. It is also under Settings, in Language and home.',
  },
  voice: {
    title: 'Speaking and listening',
    text: 'To talk instead of typing, press Speak, take your time, and press Done. Check the words, then press Send. To hear an answer, press Read aloud above it. The voice and its loudness are the computer’s own.',
  },
  cards: {
    title: 'The cards under Earlier',
    text: 'Each card under Earlier is one thing that we have talked about. Press a card to read just that part. Press Back to now when you have finished. If a card has the wrong label, choose the right one beside that button.',
  },
  keyPoints: {
    title: 'What key points are',
    text: 'Key points are sentences from our conversation that seem worth remembering. Press one to see where it was said.',
  },
  lines: {
    title: 'The coloured lines',
    text: 'A green line marked Task shows where you asked me to do something. An amber line marked App help shows a question about Linden. “Back to conversation” shows where that part ends.',
  },
  unfinished: {
    title: 'What Unfinished means',
    text: 'Unfinished means that a question there never got its answer. Press Continue on the card to take it up again, or Leave it to remove the mark.',
  },
  find: {
    title: 'Finding what we said',
    text: 'Press Find, at the top. Write a word or two and press Search, then press a result to read it. Below the search, your conversations are gathered under Topics. Back to now returns to where we are.',
  },
  new: {
    title: 'Starting afresh',
    text: 'Press New conversation, at the top. What we have said so far is kept, as cards under Earlier.',
  },
  send: {
    title: 'Writing and sending',
    text: 'Write in the box below, and take as long as you like. Then press Send, or the Enter key. Press Stop to end an answer early. If you made a slip, just write it again.',
  },
  delete: {
    title: 'Deleting conversations',
    text: 'For one message, press More above my reply to it, then Delete message. For a conversation, press Find, a topic, the conversation, then Delete conversation. I ask before anything goes. Reminders and notes are removed under My things. Delete everything is under Settings, in Privacy.',
  },
  backup: {
    title: 'Keeping a copy',
    text: 'Everything is saved on this computer as we go. I also make a backup each day. To copy everything to a USB stick, or go back to a backup, press Settings, then For your helper, then Backups. Bring in a file, beside it, reads a diary or contacts from another program.',
  },
  print: {
    title: 'Printing',
    text: 'Press My things, at the top, and choose what you want, such as your lists or diary. Then press Print. It comes out in large type. A one-page guide to Linden can be printed from Settings. Our conversation has no button for printing.',
  },
  emergency: {
    title: 'The emergency numbers',
    text: 'Press Emergency numbers, at the top, to see which numbers to ring, and your address if it is saved under Settings. It only shows them. It rings nobody, so it is safe to try.',
  },
  tasks: {
    title: 'Reminders and lists',
    text: 'Just tell me, as in “Remind me at five to ring Ann” or “Put milk on the list”. If I need more, my question stays under Waiting for your answer. Undo, under my reply, takes a thing back. All that I keep is under My things, at the top, and Today shows what is due. Reminders ring only while the computer is on and Linden is running.',
  },
  other: {
    title: 'About Linden',
    text: 'I have no written help about that. Settings, at the top, has the size of the writing, the language and your address. Privacy, there, has the lock and room for another person. You can close Linden at any time, and everything is kept.',
  },
}
