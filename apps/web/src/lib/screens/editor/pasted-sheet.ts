/** The text of a paste that is rows of a spreadsheet, and was not meant for a box of several lines; otherwise `null`. */
export function pastedSheet(event: ClipboardEvent): string | null {
  const text = event.clipboardData?.getData('text') ?? '';
  const isTaken = event.defaultPrevented || event.target instanceof HTMLTextAreaElement;
  if (isTaken || !/[\r\n]/.test(text.trim())) return null;
  event.preventDefault();
  return text;
}
