import { providerOrigin, sendFormPath, type ContactMessage } from '#schema/email-provider.ts';
import type { Site } from '#schema/page-data.ts';
import { loadEmailClient } from './on-demand.ts';

export type Destination = Pick<Site, 'base' | 'provider'>;

type Answer = { status?: number; text?: string };

/** The SDK insists on ids, which the local inbox ignores. */
const localIds = { serviceId: 'local', templateId: 'local', publicKey: 'local' };

/** A form of its own, since the visitor may have left the page by the time that it is read. */
function formOf(fields: Record<string, string>): HTMLFormElement {
  const form = document.createElement('form');
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
  }
  return form;
}

async function post(message: ContactMessage, { base, provider }: Destination): Promise<Answer> {
  const { serviceId, templateId, publicKey } = provider ?? localIds;
  const origin = provider ? providerOrigin : location.origin + base;
  const client = await loadEmailClient();
  if (client) {
    // `sendForm` ignores an origin among its own options.
    client.init({ publicKey, origin });
    return client.sendForm(serviceId, templateId, formOf(message));
  }

  // The SDK throws as it loads where storage is blocked, and its file may be lost to a bad line
  // or a redeployment. A browser never retries a failed import, so we make the SDK's request.
  const ids = { service_id: serviceId, template_id: templateId, user_id: publicKey };
  const body = new FormData(formOf({ ...message, ...ids }));
  const response = await fetch(origin + sendFormPath, { method: 'POST', body });
  return { status: response.status, text: await response.text() };
}

/** Makes one request, and resolves to whether the message was taken. */
export async function deliver(message: ContactMessage, destination: Destination): Promise<boolean> {
  // The SDK resolves with any 2xx answer and throws the others; we judge both alike.
  const { status, text } = await post(message, destination).catch((thrown: Answer) => thrown);
  // A static host may answer 200 to anything, so without a provider only the inbox's word counts.
  return text === 'OK' || (status === 200 && destination.provider !== undefined);
}
