import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  open: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Closing a dialog, also as it is taken off the page, hands the focus back to what opened it. */
export function useModal(dialog: RefObject<HTMLDialogElement | null>, open: boolean): void {
  useLayoutEffect(() => {
    const shown = open ? dialog.current : null;
    shown?.showModal();
    return () => shown?.close();
  }, [dialog, open]);
}

/** Its contents live on while it is closed, and so does any work that they follow. */
export function Modal({ title, open, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useModal(dialog, open);
  return (
    <dialog ref={dialog} class="modal" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}
