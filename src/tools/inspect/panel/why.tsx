import type { ComponentChildren } from 'preact';
import type { View } from '../session';
import { clockText, spanText } from './format';

const MOST_SOURCES = 50;

function Answer({ title, none, children }: { title: string; none?: string; children: ComponentChildren[] }) {
  return (
    <div class="answer" data-answer={title}>
      <dt>{title}</dt>
      {children.length ? children : <dd class="muted">{none}</dd>}
    </div>
  );
}

export function Why({ view: { probe, journal, time } }: { view: View }) {
  const { rules, sources, gesture, waits, timers } = probe.explain();
  const refusals = journal.entries.filter((entry) => entry.kind === 'refusal' && entry.time <= time).slice(-1);
  const hidden = Math.max(0, sources.length - MOST_SOURCES);
  return (
    <dl class="pane why" tabIndex={0}>
      <Answer title="Pose">
        {rules.map(({ rule, pose, variant, reason }, i) => (
          <dd key={rule} class={i ? 'muted' : undefined}>
            {i ? 'outranks ' : ''}
            <b>{variant?.name ?? pose}</b> (<i>{rule}</i> rule: {reason})
          </dd>
        ))}
      </Answer>
      <Answer title={hidden ? `Sources (the latest ${MOST_SOURCES})` : 'Sources'} none="All are idle">
        {sources.slice(hidden).map(({ source, status, variant, progress, leads }) => (
          <dd key={source} class={leads ? undefined : 'muted'}>
            {source}: <b>{variant?.name ?? status}</b>
            {progress !== null && ` ${Math.round(progress * 100)}%`}
            {leads && ' (leads)'}
          </dd>
        ))}
      </Answer>
      <Answer title="Gesture">{[<dd key="owner">{gesture}</dd>]}</Answer>
      <Answer title="Last refusal" none="None">
        {refusals.map(({ id, text, detail, time: at }) => (
          <dd key={id}>
            <b>{text}</b> at {clockText(at)}, as {detail}
          </dd>
        ))}
      </Answer>
      <Answer title="Waiting for" none="No phase is under way">
        {waits.map(({ pose, event, run, from, left }) => (
          <dd key={run}>
            <b>{pose}</b> ends on {event} of run {run}, from {from}
            {left !== null && `, in ${spanText(left)}`}
          </dd>
        ))}
      </Answer>
      <Answer title="Timers" none="None">
        {timers.map(({ label, name, left }) => (
          <dd key={label} class="timer" title={label}>
            {name} <span>{spanText(left)}</span>
          </dd>
        ))}
      </Answer>
    </dl>
  );
}
