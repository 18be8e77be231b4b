/** All that the pet says to assistive technology. An empty announcement is not made. */
export interface Labels {
  /** The button's name. If you give it, an avatar has it too, in place of its character's name. */
  name: string;
  /** Its name while the pet is away. */
  nameAway: string;
  /** Keyboard help for a perched pet. */
  help: string;
  /** Keyboard help for an inline pet. */
  helpInline: string;
  waiting: string;
  alerting: string;
  tap: string;
  woke: string;
  dizzy: string;
  grabbed: string;
  thrown: string;
  hopped: string;
  landed: string;
  missed: string;
  respawned: string;
  returned: string;
  /** An avatar's name, and each line in the list of sources, ends with one of these four. */
  busy?: string;
  needsYou?: string;
  failed?: string;
  done?: string;
  /** Stands for a source that has no label. */
  task?: string;
  /** Heads the list of sources. `{count}` is their number, 2 or more. */
  tasks?: string;
  /** Ends a list that is cut short. `{count}` is the number left out. */
  more?: string;
}

export const englishLabels: Readonly<Required<Labels>> = {
  name: 'Pet',
  nameAway: 'Call the pet back',
  help: 'Enter pets it. Left and Right make it hop; with Shift they throw it.',
  helpInline: 'Enter pets it.',
  waiting: 'Waiting for you.',
  alerting: 'Something went wrong.',
  tap: 'You petted it.',
  woke: 'The pet woke up.',
  dizzy: 'The pet is dizzy.',
  grabbed: 'You picked the pet up.',
  thrown: 'You threw the pet.',
  hopped: 'The pet hopped.',
  landed: 'The pet landed.',
  missed: 'The pet fell off.',
  respawned: 'The pet is back.',
  returned: 'The pet is back.',
  busy: 'busy',
  needsYou: 'needs you',
  failed: 'failed',
  done: 'done',
  task: 'Task',
  tasks: '{count} tasks',
  more: 'and {count} more',
};

export const labelOf = (labels: Partial<Labels>, key: keyof Labels): string => labels[key] ?? englishLabels[key];
