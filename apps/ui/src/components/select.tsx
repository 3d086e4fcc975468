export interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange(value: Value): void;
}

export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <select
      className="quiet"
      aria-label={label}
      value={options.findIndex(([option]) => option === value)}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([option, text], index) => (
        <option key={String(option)} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}
