#!/usr/bin/env node
// Node 20 cannot run TypeScript by itself.
import { register } from 'tsx/esm/api';

register();
await import('./main.ts');
