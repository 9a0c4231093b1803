/** The three EmailJS ids. They are public by design: every visitor's browser sends them. */
export type EmailProvider = { serviceId: string; templateId: string; publicKey: string };

export const providerOrigin = 'https://api.emailjs.com';

/** Where the SDK posts the form: on the provider, or under the site's own base for the local inbox. */
export const sendFormPath = '/api/v1.0/email/send-form';

export const contactFields = ['to_name', 'subject', 'to_email', 'phone', 'message'] as const;
export type ContactField = (typeof contactFields)[number];
export type ContactMessage = Record<ContactField, string>;

/** The provider's limit on all the fields together. */
export const messageByteLimit = 50_000;
