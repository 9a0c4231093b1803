/** Sent to the window once React has taken the page over. */
export const hydratedEvent = 'afara:hydrated';
