/** A ref that takes the focus in a dialog, whose close button gets it when the dialog opens. */
export function takeFocus(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  queueMicrotask(() => {
    field?.focus();
    field?.select();
  });
}
