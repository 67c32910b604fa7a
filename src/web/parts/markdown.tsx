// Loaded only when there is a discussion, or a rule that was brought in, to show.
import { Component, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import { Link } from "react-router";
import { TOO_DEEP } from "../../game/views/words.ts";

const heading = ({ children }: { children?: ReactNode }): ReactNode => (
  <p>
    <strong>{children}</strong>
  </p>
);

const COMPONENTS: Components = {
  a: ({ href, children }) =>
    href?.startsWith("/games/") ? (
      <Link to={href}>{children}</Link>
    ) : href && URL.canParse(href) ? (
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
