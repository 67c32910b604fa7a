// Loaded only when there is a discussion to show.
import { Component, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";

const heading = ({ children }: { children?: ReactNode }): ReactNode => (
  <p>
    <strong>{children}</strong>
  </p>
);

const COMPONENTS: Components = {
  a: ({ href, children }) =>
    href ? (
      <a href={href} rel="nofollow ugc noreferrer" target="_blank">
        {children}
      </a>
    ) : (
      children
    ),
  // A picture would tell another site who is reading.
  img: ({ alt }) => alt,
  ...Object.fromEntries(["h1", "h2", "h3", "h4", "h5", "h6"].map((tag) => [tag, heading])),
};

/** Nesting this deep is no real remark, and would be slow to read and to draw. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){12}/m;

export default class Markdown extends Component<{ text: string }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override shouldComponentUpdate({ text }: { text: string }, { failed }: { failed: boolean }): boolean {
    return text !== this.props.text || failed !== this.state.failed;
  }

  override render(): ReactNode {
    const { text } = this.props;
    return this.state.failed || TOO_DEEP.test(text) ? (
      <p>{text}</p>
    ) : (
      <ReactMarkdown components={COMPONENTS}>{text}</ReactMarkdown>
    );
  }
}
