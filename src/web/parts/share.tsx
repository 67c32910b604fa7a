import { type ReactNode, useMemo, useRef, useState } from "react";
import { encode } from "uqr";
import { useMe } from "../me.ts";

function QrCode({ link }: { link: string }): ReactNode {
  const { size, data } = useMemo(() => encode(link, { ecc: "M", border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" />
    </svg>
  );
}

export function Copyable({ label, text, children }: { label: string; text: string; children?: ReactNode }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    box.current?.select();
    // The clipboard API is missing on a local network without TLS.
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else document.execCommand("copy");
    setCopied(text);
  };
  return (
    <div className="copyable">
      <input ref={box} readOnly aria-label={label} value={text} onFocus={({ target }) => target.select()} />
      <button type="button" onClick={copy} aria-live="polite">
        {copied === text ? "Copied" : "Copy"}
      </button>
      {children}
    </div>
  );
}

export function ShareLink({ token, label, title }: { token: string; label: string; title: string }): ReactNode {
  const me = useMe();
  if (!me) return null;
  // Whoever runs the hall may be looking at it by an address that means nothing on another device.
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const link = `${isLoopback && !me.localOnly ? me.address : location.origin}/join/${token}`;
  // Closing the share sheet counts as a failure, and is none.
  const share = (): Promise<void> => navigator.share({ title, url: link }).catch(() => {});
  return (
    <div className="share">
      <QrCode link={link} />
      <div>
        <Copyable label={label} text={link}>
          {"share" in navigator && (
            <button type="button" onClick={share}>
              Share
            </button>
          )}
        </Copyable>
        {isLoopback && me.localOnly && (
          <p className="quiet">
            For now it opens only on this computer. To let in phones on your network, start the hall with{" "}
            <code>nomic serve --host</code>, or in a checkout with <code>npm start -- --host</code>.
          </p>
        )}
      </div>
    </div>
  );
}
