// A choice redraws its line, which can remove the very control that made it.
import { type HTMLAttributes, type RefObject, useLayoutEffect, useRef } from "react";

const CONTROLS = "button, select, input, textarea, summary";

/** Keeps a keyboard's focus at the same place among the controls. On a phone, that would reopen the picker. */
export function useKeptFocus(): HTMLAttributes<HTMLDivElement> & { ref: RefObject<HTMLDivElement | null> } {
  const ref = useRef<HTMLDivElement>(null);
  const last = useRef<{ place: number; path: string | undefined }>(undefined);
  const controls = (): HTMLElement[] => [...(ref.current?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];

  useLayoutEffect(() => {
    if (!last.current || document.activeElement !== document.body) return;
    const [{ place, path }, all] = [last.current, controls()];
    const same = path === undefined ? undefined : all.find(({ dataset }) => dataset.path === path);
    (
      same ??
      ref.current?.querySelector<HTMLElement>(`.built.open :is(${CONTROLS})`) ??
      all[Math.min(place, all.length - 1)]
    )?.focus();
  });

  return {
    ref,
    onPointerDownCapture: () => {
      last.current = undefined;
    },
    onKeyDownCapture: ({ target, key }) => {
      const control = target as HTMLElement;
      last.current = key === "Tab" ? undefined : { place: controls().indexOf(control), path: control.dataset.path };
    },
  };
}
