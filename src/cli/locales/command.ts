import type { CAC } from 'cac';
import type { LocalesOptions } from './run-locales.ts';
import { usageText } from './usage.ts';

export function register(cli: CAC): void {
  cli
    .command('locales [command] [...values]', 'Add, check, export and import translations')
    .usage(usageText)
    .option('--prune', 'With sync: delete translations of texts that English no longer has')
    .option('--root <folder>', 'The project to work on')
    .example('  $ npm run locales -- export ha hausa.csv')
    .example('  $ npm run locales -- import ha hausa.csv')
    .action(
      async (
        name: string | undefined,
        values: string[],
        options: LocalesOptions,
      ): Promise<number> => {
        const { runLocales } = await import('./run-locales.ts');
        return runLocales(name, values.map(String), options);
      },
    );
}
