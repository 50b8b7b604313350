// A length that is typed into a view, and that a link keeps.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ranges } from "../../api/arguments/options.ts";
import { NumberField } from "../base/fields.tsx";
import { useSetting } from "../state/hooks.ts";

const isLength = (value: number): boolean =>
  Number.isInteger(value) && value >= 0 && value <= ranges.depth.max;

/** The length, its field, and a way to set it. */
export function useLength(
  name: string,
  usual: number,
  label: string,
): [number, JSX.Element, (length: number) => void] {
  const [length, setLength] = useSetting(name, usual, isLength);
  // The link leaves the usual length out, but the field must keep it while 120 is being typed past 12.
  const [typedUsual, setTypedUsual] = useState(false);
  function enter(typed: number | undefined): void {
    setTypedUsual(typed === usual);
    setLength(typed ?? usual);
  }
  const shown = length !== usual || typedUsual ? length : undefined;
  return [
    length,
    <NumberField option="depth" usual={usual} label={label} value={shown} onChange={enter} />,
    enter,
  ];
}
