import open from 'open';
import { startEditor } from '#editor/server/server.ts';
import { isInNodeModules } from '#project/files/change-files.ts';
import { readEnvironment, readPort } from '#project/settings.ts';
import { print } from './print.ts';
import { projectRoot } from './project-root.ts';

export type EditOptions = { root?: string; port?: string; urlOnly?: boolean };

/** Resolves once the server listens; the open server then keeps the program running. */
export async function runEdit(options: EditOptions): Promise<void> {
  const root = projectRoot(options.root);
  if (isInNodeModules(root)) {
    throw new Error('This folder has no site to edit yet. Start one here with: npx afara init');
  }
  const port = readPort(options.port ?? readEnvironment(root).PORT);
  const url = await startEditor({ root, port, onProgress: (step) => print([step]) });
  print([
    `\nThe editor is at ${url}/`,
    'That URL is its key: it works only on this computer, and only until you stop the editor.',
    'Press Ctrl+C to stop.',
  ]);
  // On a computer with no browser, the printed URL is all that can be offered.
  if (!options.urlOnly) await open(`${url}/`).catch(() => undefined);
}
