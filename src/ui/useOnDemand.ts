import { useCallback, useState } from 'react';
import { ifItComes } from './ifItComes.ts';

/** Code that loads when first asked for. `load` resolves to undefined if it does not come. */
export function useOnDemand<Module extends object>(
  importModule: () => Promise<Module>,
): [Module | undefined, () => Promise<Module | undefined>] {
  const [module, setModule] = useState<Module>();
  const load = useCallback(async () => {
    const loaded = await ifItComes(importModule());
    if (loaded) setModule(loaded);
    return loaded;
  }, [importModule]);
  return [module, load];
}
