import type { Language } from '../vocabulary.ts'

const en = {
  noStick: 'No USB stick with Linden’s files was found. Plug it in and try again, or choose the folder yourself.',
  noneIn: (folder: string) => `Linden’s files are not in ${folder}. Choose the folder that they were copied to.`,
  noneSuits: (folder: string) =>
    `${folder} holds no chat model that suits this computer. Any other files were taken. Copy a smaller model there, and try again.`,
  lacks: (folder: string, id: string) => `${folder} does not hold ${id}. Copy it there, and try again.`,
  nothingToCopy: 'There are no models on this computer to copy. Fetch them first.',
  damaged: (file: string) => `${file} is damaged, so it was not copied. Fetch or copy it afresh, and try again.`,
  needsStick: (id: string) =>
    `${id} is damaged, and downloads are switched off on this computer. Take it from a USB stick or a folder.`,
  needsAdministrator: (id: string) =>
    `${id} is damaged. Only the administrator of this computer can mend it, by running: linden models fetch`,
  stillDamaged: (folder: string, id: string) =>
    `${id} is damaged on this computer, and ${folder} does not hold it. Any other files were taken. Copy it there, and try again.`,
  inTheWay: (file: string) =>
    `There is already a different file called ${file}, so nothing was copied. Move it, or choose another folder.`,
  cutOff:
    'The USB stick or the folder is no longer there. Nothing is lost, and what was copied so far is kept. Plug the stick in and try again.',
  noRoom: (folder: string, megabytes: number) =>
    `There is not enough room in ${folder}. Make room for ${megabytes} MB more, and try again.`,
  filledUp: (folder: string) => `${folder} has run out of room. Make room and try again. What was copied is kept.`,
  tooLargeForFat: (file: string) =>
    `${file} is too large for that stick. One that is formatted as FAT32 holds no file of 4 GB or more. Use one that is formatted as exFAT.`,
  readOnly: (folder: string) => `This computer does not allow Linden to save anything in ${folder}.`,
  unreadable: (file: string) => `This computer does not allow Linden to read ${file}.`,
  notFetched: {
    connection: 'The download stopped, because there is no connection. What came so far is kept.',
    refused: 'The place that Linden fetches its files from would not give them.',
    forbidden: 'Downloads are switched off on this computer, so only what is here can be copied.',
    damaged: 'A file arrived damaged, and was thrown away. Try again.',
  },
  fixedBy: {
    policy: 'The administrator of this computer has decided the models, so they cannot be added or changed here.',
    commandLine: 'Linden was told which model to use when it was started, so no other file can be chosen now.',
  },
  unfit: {
    notThere: (file: string) => `There is no file called ${file}.`,
    notGguf: (file: string) => `${file} is not a GGUF file, or it is damaged.`,
    notChat: (file: string) => `${file} is a model, but not one that chats. Look for “Instruct” or “Chat” in the name.`,
    tooShort: (file: string) => `${file} cannot keep enough of a conversation in mind.`,
    tooLarge: (file: string) => `${file} needs more memory than this computer has.`,
    wouldNotStart: (file: string) => `${file} would not start. It may be incomplete, or of a kind that is too new.`,
  },
}

export type ModelProblems = typeof en

const sv: ModelProblems = {
  noStick: 'Linden hittade inget USB-minne med sina filer. Sätt i det och försök igen, eller välj mappen själv.',
  noneIn: (folder) => `Lindens filer finns inte i ${folder}. Välj mappen som de kopierades till.`,
  noneSuits: (folder) =>
    `I ${folder} finns ingen samtalsmodell som passar den här datorn. Övriga filer är hämtade. Kopiera dit en mindre modell och försök igen.`,
  lacks: (folder, id) => `${id} finns inte i ${folder}. Kopiera dit den och försök igen.`,
  nothingToCopy: 'Det finns inga modeller att kopiera på den här datorn. Hämta dem först.',
  damaged: (file) => `${file} är skadad och kopierades inte. Hämta eller kopiera den på nytt och försök igen.`,
  needsStick: (id) =>
    `${id} är skadad, och hämtningar är avstängda på den här datorn. Hämta den från ett USB-minne eller en mapp.`,
  needsAdministrator: (id) =>
    `${id} är skadad. Bara datorns administratör kan laga den, genom att köra: linden models fetch`,
  stillDamaged: (folder, id) =>
    `${id} är skadad på den här datorn och finns inte i ${folder}. Övriga filer är hämtade. Kopiera dit den och försök igen.`,
  inTheWay: (file) =>
    `Det finns redan en annan fil som heter ${file}, så inget kopierades. Flytta den eller välj en annan mapp.`,
  cutOff:
    'USB-minnet eller mappen finns inte kvar. Inget har gått förlorat, och det som hann kopieras är sparat. Sätt i minnet och försök igen.',
  noRoom: (folder, megabytes) =>
    `Det finns inte plats i ${folder}. Gör plats för ${megabytes} MB till och försök igen.`,
  filledUp: (folder) => `Platsen i ${folder} tog slut. Gör plats och försök igen. Det som hann kopieras är sparat.`,
  tooLargeForFat: (file) =>
    `${file} är för stor för det minnet. Ett minne som är formaterat som FAT32 rymmer ingen fil på 4 GB eller mer. Använd ett som är formaterat som exFAT.`,
  readOnly: (folder) => `Datorn tillåter inte att Linden sparar något i ${folder}.`,
  unreadable: (file) => `Datorn tillåter inte att Linden läser ${file}.`,
  notFetched: {
    connection: 'Hämtningen avbröts, för det finns ingen anslutning. Det som hann hämtas är sparat.',
    refused: 'Webbplatsen som har Lindens filer lämnade inte ut dem.',
    forbidden: 'Hämtningar är avstängda på den här datorn, så bara det som finns här kan kopieras.',
    damaged: 'En fil skadades på vägen och togs bort. Försök igen.',
  },
  fixedBy: {
    policy: 'Datorns administratör har bestämt modellerna, så det går inte att lägga till eller byta dem här.',
    commandLine: 'Modellen bestämdes när Linden startades, så det går inte att välja en annan fil nu.',
  },
  unfit: {
    notThere: (file) => `Det finns ingen fil som heter ${file}.`,
    notGguf: (file) => `${file} är ingen GGUF-fil, eller så är den skadad.`,
    notChat: (file) => `${file} är en modell, men inte en som samtalar. Leta efter ”Instruct” eller ”Chat” i namnet.`,
    tooShort: (file) => `${file} kan inte hålla tillräckligt mycket av ett samtal i minnet.`,
    tooLarge: (file) => `${file} behöver mer arbetsminne än den här datorn har.`,
    wouldNotStart: (file) => `${file} gick inte att starta. Den kan vara ofullständig, eller av en alltför ny sort.`,
  },
}

export const modelProblems: Record<Language, ModelProblems> = { en, sv }
