import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { AfterPackContext, Configuration } from 'electron-builder'
import { APP_ID } from '../src/shared/identity.ts'
import { installerMessages } from '../src/shared/messages/installer.ts'
import { LANGUAGES } from '../src/shared/vocabulary.ts'
import { bundledModel, checkBundledModel, fetchBundledModel } from './bundled-model.ts'
import { fusesFor } from './fuses.ts'
import { copyVisualCppRuntime, unusedOn } from './native-files.ts'

const AUTHORS = 'The Linden authors'
const ENTITLEMENTS = 'build/entitlements.plist'
const { en, sv } = installerMessages

/** Electron's own needs, then those of the native packages. */
const DEBIAN_PACKAGES = [
  ...['libgtk-3-0', 'libnotify4', 'libnss3', 'libxss1', 'libxtst6', 'libatspi2.0-0', 'libsecret-1-0', 'libgbm1'],
  ...['libasound2t64 | libasound2', 'xdg-utils', 'libc6 (>= 2.34)', 'libstdc++6 (>= 12)'],
]

export function packagingFor({ platform, arch, env }: Pick<NodeJS.Process, 'platform' | 'arch' | 'env'>) {
  const hasAppleKey = Boolean(env.CSC_LINK)
  return {
    appId: APP_ID,
    artifactName: 'Linden-${version}-${os}-${arch}.${ext}',
    icon: 'src/renderer/public/icon.svg',
    extraMetadata: {
      author: { name: AUTHORS },
      homepage: env.GITHUB_REPOSITORY ? `https://github.com/${env.GITHUB_REPOSITORY}` : '',
      desktopName: 'linden.desktop',
    },
    // No update feed: Linden never asks the network for anything by itself.
    publish: null,
    // Every addon is built for Node-API, so the same binary serves Node and Electron.
    npmRebuild: false,
    electronLanguages: [...LANGUAGES],
    electronFuses: fusesFor(platform),

    files: [
      'out/**',
      'out/main/node_modules/**',
      'models/{catalogue.json,fitted/**}',
      ...unusedOn(`${platform}-${arch}`).map((pattern) => `!${pattern}`),
    ],
    // All that a thread or a model's process loads: see built-entry.ts.
    asarUnpack: ['out/main/**', 'models/**', 'node_modules/**'],
    extraResources: [
      bundledModel,
      { from: 'LICENSE', to: 'licences/linden.txt' },
      { from: 'build/licences', to: 'licences' },
      { from: 'docs/models.md', to: 'licences/models.md' },
      { from: 'out/main/licences.md', to: 'licences/core.md' },
      { from: 'out/renderer/licences.md', to: 'licences/window.md' },
      { from: 'node_modules/@fontsource-variable/source-sans-3/LICENSE', to: 'licences/source-sans.txt' },
    ],
    beforePack: fetchBundledModel,
    afterPack: finishResources,

    win: { target: 'nsis' },
    nsis: {
      oneClick: true,
      perMachine: false,
      packElevateHelper: false,
      deleteAppDataOnUninstall: false,
      differentialPackage: false,
      installerLanguages: ['en_US', 'sv_SE'],
      include: 'build/uninstall.nsh',
    },

    mac: {
      target: 'dmg',
      category: 'public.app-category.productivity',
      // Set by llama.cpp, ONNX Runtime and sqlite-vec.
      minimumSystemVersion: '14.0',
      entitlements: ENTITLEMENTS,
      entitlementsInherit: ENTITLEMENTS,
      extendInfo: { NSMicrophoneUsageDescription: en.microphone },
      // The hardened runtime loads only libraries of the app's own team, and an ad-hoc signature has none.
      ...(hasAppleKey ? {} : { identity: '-', hardenedRuntime: false, notarize: false }),
    },
    dmg: { writeUpdateInfo: false },

    linux: {
      target: 'deb',
      category: 'Utility',
      maintainer: AUTHORS,
      synopsis: en.about,
      description: en.about,
      syncDesktopName: true,
      desktop: { entry: { 'Comment[sv]': sv.about } },
    },
    deb: { depends: DEBIAN_PACKAGES, recommends: ['libvulkan1', 'speech-dispatcher'], packageCategory: 'utils' },
  } satisfies Configuration
}

async function finishResources({ packager, appOutDir, electronPlatformName }: AfterPackContext): Promise<void> {
  const resources = packager.getResourcesDir(appOutDir)
  const unpacked = join(resources, 'app.asar.unpacked')
  await checkBundledModel(resources)

  // The unpacked files cannot see the archive's package.json, which says that they are modules and where `#models` is.
  const { type, imports } = JSON.parse(readFileSync('package.json', 'utf8')) as Record<string, unknown>
  writeFileSync(join(unpacked, 'package.json'), JSON.stringify({ type, imports }))

  if (electronPlatformName === 'win32') copyVisualCppRuntime(process.env.SystemRoot ?? 'C:\\Windows', unpacked)
  if (electronPlatformName === 'darwin') translateMicrophoneQuestion(resources)
}

export function translateMicrophoneQuestion(resources: string): void {
  for (const language of LANGUAGES) {
    const folder = join(resources, `${language}.lproj`)
    const words = JSON.stringify(installerMessages[language].microphone)
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, 'InfoPlist.strings'), `"NSMicrophoneUsageDescription" = ${words};\n`)
  }
}
