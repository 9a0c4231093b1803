// Gives each field its control. Groups and lists hold other fields, so they are handed this component.
import type { ReactNode } from 'react';
import type { Props } from './context.ts';
import { EitherControl, GroupControl, SharedControl } from './groups.tsx';
import { IconControl } from './IconControl.tsx';
import { ListControl } from './ListControl.tsx';
import { MediaControl } from './MediaControl.tsx';
import {
  ChoiceControl,
  ColourControl,
  DateControl,
  FlagControl,
  NumberControl,
  PairsControl,
  ReferenceControl,
  TypedControl,
} from './plain.tsx';
import { TextControl } from './TextControl.tsx';

export function Control({ field, ...props }: Props): ReactNode {
  switch (field.type) {
    case 'hidden':
      return null;
    case 'text':
      return <TextControl field={field} {...props} />;
    case 'list':
      return <ListControl field={field} {...props} Inner={Control} />;
    case 'group':
      return field.record?.isShared ? (
        <SharedControl field={field} {...props} Inner={Control} />
      ) : (
        <GroupControl field={field} {...props} Inner={Control} />
      );
    case 'either':
      return <EitherControl field={field} {...props} Inner={Control} />;
    case 'choice':
      return <ChoiceControl field={field} {...props} />;
    case 'reference':
      return <ReferenceControl field={field} {...props} />;
    case 'flag':
      return <FlagControl field={field} {...props} />;
    case 'date':
    case 'time':
      return <DateControl field={field} {...props} />;
    case 'number':
      return <NumberControl field={field} {...props} />;
    case 'colour':
      return <ColourControl field={field} {...props} />;
    case 'pairs':
      return <PairsControl field={field} {...props} />;
    case 'icon':
      return <IconControl field={field} {...props} />;
    case 'photo':
    case 'video':
      return <MediaControl field={field} {...props} />;
    default:
      return <TypedControl field={field} {...props} />;
  }
}
