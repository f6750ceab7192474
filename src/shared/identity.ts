/** The installer writes this on the Start Menu shortcut, and Windows shows no notification from an app that names another. */
export const APP_ID = 'app.linden.desktop'
