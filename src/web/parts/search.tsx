import { type ReactNode, useRef } from "react";

const PAUSE = 200;

export function SearchBox({ label, onSearch }: { label: string; onSearch(words: string): void }): ReactNode {
  const timer = useRef<number>(undefined);
  const typed = (words: string): void => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => onSearch(words.trim()), PAUSE);
  };
  return (
    <input
      type="search"
      className="search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      onChange={({ target }) => typed(target.value)}
    />
  );
}
