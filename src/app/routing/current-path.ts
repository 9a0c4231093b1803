import { createContext } from 'react';

/** The English path of the page that shows. An alias has that of its real page; a fallback, none. */
export const CurrentPathContext = createContext<string | undefined>(undefined);
