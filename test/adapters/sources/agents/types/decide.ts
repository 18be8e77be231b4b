/** The literal members of a union, without the `string` or the pattern that leaves it open. */
export type Known<Union> = Union extends string
  ? Record<never, never> extends Record<Union, 1>
    ? never
    : `${Union}`
  : never;

/** The kinds that a union of events names in one field. */
export type Kinds<Event, Field extends string = 'type'> = Event extends { [_ in Field]: infer Kind }
  ? Known<Kind>
  : never;

type Table<Member> = Readonly<Record<string, readonly Member[]>>;
type Undecided<Member, Given extends Table<Member>> = Exclude<Member, Given[keyof Given][number]>;

/** Sorts a provider's union into groups. It does not compile while a member is in none, or if the union is lost. */
export const decide =
  <Member extends string>() =>
  <const Given extends Table<Member>>(
    table: string extends Member
      ? never
      : Given & ([Undecided<Member, Given>] extends [never] ? unknown : { undecided: Undecided<Member, Given> }),
  ): Given =>
    table;

/** An event of a provider's type, in which the fields that a test does not need may be left out. */
export type Sample<Event> = Event extends readonly (infer Item)[]
  ? readonly Sample<Item>[]
  : Event extends string
    ? `${Event}`
    : Event extends object
      ? { readonly [Field in keyof Event]?: Sample<Event[Field]> }
      : Event;

/** What happens, the events, and what the pet shows in turn. */
export type Case<Event> = readonly [title: string, events: readonly Sample<Event>[], story: string];
