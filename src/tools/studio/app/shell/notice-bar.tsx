import { useEffect, useRef } from 'preact/hooks';
import type { Notice, Notices } from '../model/notices';
import { useStore } from '../model/store';
import { Button } from '../ui/controls';

function Message({ notice, onClose }: { notice: Notice; onClose(): void }) {
  const { text, failed, details = [], choices } = notice;
  const box = useRef<HTMLDivElement>(null);
  // The message is at the end of the page, far from the key that asked for it.
  useEffect(() => void (choices && box.current?.focus()), [choices]);

  function choose(choice: string) {
    notice.answer?.(choice);
    onClose();
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a long report
    <div class={failed ? 'notice failed' : 'notice'} tabIndex={0} ref={box}>
      <p>{text}</p>
      <div class="row">
        {choices?.map((choice) => (
          <Button key={choice} onClick={() => choose(choice)}>
            {choice}
          </Button>
        ))}
        <Button onClick={onClose}>Dismiss</Button>
      </div>
      {details.length > 0 && (
        <ul>
          {details.map((detail) => (
            <li key={detail}>{detail}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Below the tab and never over it, so that it hides no control and moves none. */
export function NoticeBar({ notices }: { notices: Notices }) {
  const notice = useStore(notices);
  const message = notice && <Message notice={notice} onClose={notices.clear} />;
  return (
    <div class="notices">
      <div role="status">{!notice?.failed && message}</div>
      <div role="alert">{notice?.failed && message}</div>
    </div>
  );
}
