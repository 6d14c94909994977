// biome-ignore-all lint/suspicious/noTemplateCurlyInString: electron-builder's own placeholders
import type { Configuration } from 'electron-builder';
import { LINK_SCHEME } from '../../electron/core/contract/link.ts';

export const OUTPUT = 'release';
export const STAGE = `${OUTPUT}/stage`;
/** Where electron-builder lays out the app for Linux. */
export const LINUX_FOLDER = `${OUTPUT}/${process.arch === 'x64' ? 'linux' : `linux-${process.arch}`}-unpacked`;

export const config: Configuration = {
  appId: 'app.patchbay.desktop',
  directories: { app: `${STAGE}/app`, buildResources: STAGE, output: OUTPUT },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  publish: null,
  // The stage has the native modules already, and as Node-API modules they need no rebuild.
  beforeBuild: async () => false,
  files: ['dist', 'LICENSE', { from: 'node_modules', to: 'node_modules' }],
  asarUnpack: ['**/*.node'],
  protocols: [{ name: 'Patchbay', schemes: [LINK_SCHEME] }],

  electronFuses: {
    // The `patchbay` command and the keychain's process are this program, run as Node.
    runAsNode: true,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // The page has no cookies, and the key would cost a keychain prompt.
    enableCookieEncryption: false,
    // Apple silicon does not run a program whose signature the fuses broke.
    resetAdHocDarwinSignature: true,
  },

  linux: {
    executableName: 'patchbay',
    syncDesktopName: true,
    icon: `${STAGE}/icons`,
    category: 'Development',
    synopsis: 'Control panel for Codex’s MCP servers',
    maintainer: 'The Patchbay authors',
    desktop: { entry: { Keywords: 'MCP;Codex;' } },
  },
  // The older runtime needs libfuse2, and its desktop entry turns Chromium's sandbox off.
  toolsets: { appimage: '1.0.3' },
  appImage: { executableArgs: [] },
  deb: {
    packageCategory: 'devel',
    appArmorProfile: 'build/packaging/apparmor-profile',
    depends: ['libasound2', 'libgbm1', 'libgtk-3-0', 'libnotify4', 'libnss3', 'xdg-utils'],
    recommends: ['gnome-keyring'],
  },

  mac: {
    icon: `${STAGE}/icon.png`,
    category: 'public.app-category.developer-tools',
    extraResources: [{ from: 'build/packaging/patchbay-macos.sh', to: 'bin/patchbay' }],
  },

  win: {
    // Notifications need the shortcut's id to be the one that the app gives itself.
    appId: 'Patchbay',
    icon: `${STAGE}/icon.png`,
    extraFiles: [{ from: 'build/packaging/patchbay.cmd', to: 'bin/patchbay.cmd' }],
  },
  nsis: { include: 'build/packaging/installer.nsh' },
};
