import type { ChoiceProps } from "./select.tsx";

export function Segmented<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset className="segmented" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={text} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
