import { useCallback, useState } from 'react';

/** Code that loads when first asked for. `load` resolves to undefined if it cannot be fetched. */
export function useOnDemand<Module extends object>(
  importModule: () => Promise<Module>,
): [Module | undefined, () => Promise<Module | undefined>] {
  const [module, setModule] = useState<Module>();
  const load = useCallback(async () => {
    const loaded = await importModule().catch(() => undefined);
    if (loaded) setModule(loaded);
    return loaded;
  }, [importModule]);
  return [module, load];
}
