/** All that the pet says to assistive technology. An empty announcement is not made. */
export interface Labels {
  /** The button's name. */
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
}

export const englishLabels: Readonly<Labels> = {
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
};
