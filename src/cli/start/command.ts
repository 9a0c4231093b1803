import type { CAC } from 'cac';
import { withServerOptions } from '../serve/command.ts';
import type { ServeOptions } from '../serve/run-server.ts';

export function register(cli: CAC): void {
  withServerOptions(cli.command('start', 'Build the site, then serve it')).action(
    async (options: ServeOptions): Promise<number> => {
      const { runServer } = await import('../serve/run-server.ts');
      await runServer(options, { rebuild: true });
      return 0;
    },
  );
}
