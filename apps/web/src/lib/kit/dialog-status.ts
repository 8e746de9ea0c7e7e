import { getContext, setContext, type Snippet } from 'svelte';

/** It is given the way to close the dialog. */
type Status = Snippet<[() => void]>;

/** Has every dialog below a component show something under its title, which the page behind must not hide. */
export function provideDialogStatus(status: Status): void {
  setContext('dialog-status', status);
}

/** What a dialog is to show under its title, if anything. */
export function dialogStatus(): Status | undefined {
  return getContext('dialog-status');
}
