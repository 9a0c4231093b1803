import type { TestProject } from 'vitest/node';
import { provideSite } from '#tests/support/global-setup.ts';
import { requirePrograms } from './desktop.ts';

export default function setUp(project: TestProject) {
  requirePrograms();
  return provideSite(project, { languages: ['fr'] });
}
