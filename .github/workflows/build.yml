name: Build

on: [push, pull_request]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: .ci/run

  npm-install:
    strategy:
      matrix:
        node: [20, 24]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        # The test pushes the commit to a repository of its own, which a shallow clone cannot do.
        with: { persist-credentials: false, fetch-depth: 0 }
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - run: npm run test:install

  old-processor:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: sudo apt-get update && sudo apt-get install --yes qemu-user
      - run: npm ci
      - run: npm run test:old-processor

  installer:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      IS_RELEASE: ${{ startsWith(github.ref, 'refs/tags/v') }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - name: Check that the tag names this version
        if: env.IS_RELEASE == 'true'
        run: test "$GITHUB_REF_NAME" = "v$(node --print "require('./package.json').version")"
      - run: npm ci
      - run: npx install-electron

      - run: npm run package
        env:
          CSC_LINK: ${{ env.IS_RELEASE == 'true' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ env.IS_RELEASE == 'true' && runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ env.IS_RELEASE == 'true' && runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ env.IS_RELEASE == 'true' && runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ env.IS_RELEASE == 'true' && runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ env.IS_RELEASE == 'true' && runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ env.IS_RELEASE == 'true' && runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v6
        with:
          name: installer-${{ runner.os }}
          path: dist/Linden-*
          if-no-files-found: error
          retention-days: 7

      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/Linden-*.exe) -ArgumentList /S -Wait
          "INSTALLED=$env:LOCALAPPDATA\Programs\linden\Linden.exe" >> $env:GITHUB_ENV
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/Linden-*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Linden.app" /Applications/Linden.app
          codesign --verify --deep --strict /Applications/Linden.app
          echo INSTALLED=/Applications/Linden.app/Contents/MacOS/Linden >> "$GITHUB_ENV"
      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./dist/Linden-*.deb xvfb
          echo INSTALLED=/opt/Linden/linden >> "$GITHUB_ENV"

      - name: Test the installed app
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm run test:electron
        env:
          LINDEN_PACKED: ${{ env.INSTALLED }}
      - name: Test on an Electron without fuses, where the test can also reach the main process
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm run test:electron

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, npm-install, old-processor, installer]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { pattern: installer-*, merge-multiple: true }
      - run: sha256sum Linden-* > SHA256SUMS
      - run: >-
          gh release create "$GITHUB_REF_NAME" Linden-* SHA256SUMS --verify-tag --title "Linden $GITHUB_REF_NAME"
          --notes "[What has changed]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
