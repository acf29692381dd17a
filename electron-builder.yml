appId: org.karst.studio
productName: Karst
copyright: The Karst contributors
icon: resources/icons/karst.svg
directories:
  buildResources: resources/icons
  output: dist
extraMetadata:
  desktopName: karst.desktop

# The build bundles everything that the app imports.
files:
  - out/main
  - out/preload
  - out/renderer
  - '!node_modules'
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  # Changing a fuse breaks the signature, without which an unsigned app will not start on Apple silicon.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: karst
    name: Karst project
    description: Karst project
    mimeType: application/x-karst
    role: Editor
    rank: Owner

mac:
  category: public.app-category.developer-tools
  target: dmg
win:
  target: nsis
nsis:
  # File associations need an installation for all users.
  perMachine: true
  oneClick: false
linux:
  category: Development
  # `karst` is the command's name.
  executableName: karst-studio
  maintainer: The Karst contributors
  syncDesktopName: true
  # Only the deb can install the AppArmor profile that the sandbox needs on Ubuntu 24.04.
  target: [deb, AppImage]
toolsets:
  # The default one starts the app with --no-sandbox on every system.
  appimage: 1.0.3
