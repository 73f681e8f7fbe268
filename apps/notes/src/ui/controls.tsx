import type { LucideIcon } from "lucide-preact";
import type { ComponentProps } from "preact";
import { useId } from "preact/hooks";

export type ButtonProps = ComponentProps<"button">;

export function Button({ icon: Icon, primary, danger, children, ...rest }: ButtonProps & ButtonLooks) {
  return (
    <button type="button" class={`button ${primary ? "primary" : ""} ${danger ? "danger" : ""}`} {...rest}>
      {Icon && <Icon size={18} />}
      {children}
    </button>
  );
}

interface ButtonLooks {
  icon?: LucideIcon;
  primary?: boolean;
  danger?: boolean;
}

export function IconButton({
  icon: Icon,
  label,
  children,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon size={22} strokeWidth={1.75} />
      {children}
    </button>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  /** The value in words, with its unit. */
  text: string;
  onInput?(value: number): void;
  /** When the thumb is let go. */
  onChange?(value: number): void;
}

export function Slider({ label, text, onInput, onChange, ...range }: SliderProps) {
  const share = Math.min(1, Math.max(0, (range.value - range.min) / (range.max - range.min)));
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={range.min}
        max={range.max}
        step={range.step}
        value={range.value}
        aria-label={label}
        aria-valuetext={text}
        style={{ "--share": share }}
        onInput={(event) => onInput?.(event.currentTarget.valueAsNumber)}
        onChange={(event) => onChange?.(event.currentTarget.valueAsNumber)}
      />
      <span class="value">{text}</span>
    </label>
  );
}

export function Switch({ label, checked, onChange }: { label: string; checked: boolean; onChange(on: boolean): void }) {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value's label. */
  options: Record<Value, string>;
  value: NoInfer<Value> | undefined;
  onChange(value: NoInfer<Value>): void;
}

/** One of a few, side by side. */
export function Choice<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="choice">
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwatchesProps {
  /** "#rrggbb" by name. */
  colors: Record<string, string>;
  value?: string;
  onChange(color: string): void;
}

export function Swatches({ colors, value, onChange }: SwatchesProps) {
  return Object.entries(colors).map(([name, color]) => (
    <button
      key={name}
      type="button"
      class="swatch"
      style={{ "--color": color }}
      aria-label={name}
      title={name}
      aria-pressed={color === value?.slice(0, 7)}
      onClick={() => onChange(color)}
    />
  ));
}

/** An `onChange` that stores its value in a signal. */
export const setter =
  <T,>(target: { value: T }) =>
  (value: T) => {
    target.value = value;
  };
