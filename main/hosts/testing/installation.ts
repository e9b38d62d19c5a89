import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const checkout = path.join(import.meta.dirname, '../../..');

/** This environment, as on a machine with no screen, where the command line opens no browser. */
export const withoutScreen = () => ({ ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' });

/**
 * Installs the built package under a folder, as npm would, and gives its place. The real `electron`
 * cannot be reached from there, so nothing can start its download. `electron` is a stand-in's files.
 */
export function install(folder: string, electron?: Record<string, string>): string {
  const modules = path.join(folder, 'node_modules');
  const place = path.join(modules, 'followspot');
  const manifest = JSON.parse(readFileSync(path.join(checkout, 'package.json'), 'utf8')) as {
    files: string[];
    dependencies: object;
  };
  for (const part of ['package.json', ...manifest.files]) {
    cpSync(path.join(checkout, part), path.join(place, part), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(path.dirname(path.join(modules, name)), { recursive: true });
    symlinkSync(path.join(checkout, 'node_modules', name), path.join(modules, name), 'junction');
  }
  for (const [name, text] of Object.entries(electron ?? {})) {
    const file = path.join(modules, 'electron', name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text, { mode: 0o755 });
  }
  return place;
}
