import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { Statement } from './Statement.tsx';

export default function PrivacyPage(records: PageRecords['privacy']): ReactNode {
  return <Statement name="privacy" {...records} />;
}
