/** Types over the selection, as a key would. No other way keeps Ctrl+Z working. */
export function typeInto(box: HTMLTextAreaElement, text: string): void {
  box.focus();
  document.execCommand('insertText', false, text);
}
