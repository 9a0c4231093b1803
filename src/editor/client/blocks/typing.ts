/** Types over the selection, as a key would. No other way keeps Ctrl+Z working. */
export function typeInto(box: HTMLTextAreaElement, text: string): void {
  box.focus();
  const end = box.selectionStart + text.length;
  // Chromium inserts text line by line, which for a long article takes many seconds. Firefox refuses HTML here.
  const html = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const isDone = text.includes('\n') && document.execCommand('insertHTML', false, html);
  if (!isDone) document.execCommand('insertText', false, text);
  // Chromium leaves the caret before a last line break.
  box.setSelectionRange(end, end);
}
