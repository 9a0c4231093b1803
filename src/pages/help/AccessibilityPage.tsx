import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { Statement } from './Statement.tsx';

export default function AccessibilityPage(records: PageRecords['accessibility']): ReactNode {
  return <Statement name="accessibility" {...records} />;
}
