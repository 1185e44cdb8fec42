interface Described {
  summary: string;
}

export interface NumberOption extends Described {
  default: number;
  min: number;
  max: number;
  /** The values that `tune` tries, gentlest first. */
  search?: readonly number[];
}

export interface SwitchOption extends Described {
  default: boolean;
}

/** Plain data, from which come the recipe schema, the docs table and the search space of `tune`. */
export type OptionSpec = NumberOption | SwitchOption;
export type OptionValues = Record<string, number | boolean>;

export type OptionSpecs<Values extends OptionValues = OptionValues> = {
  [Name in keyof Values]: Values[Name] extends number ? NumberOption : OptionSpec;
};
