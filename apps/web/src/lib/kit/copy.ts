/** Selects a field's text and copies it. Plain HTTP has no `clipboard`, and there the old command still works. */
export function copyFrom(field: HTMLInputElement): Promise<boolean> {
  field.select();
  return (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand('copy'),
  );
}
