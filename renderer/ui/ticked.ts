/** Whether the GM has just ticked a box or cleared it. The stored value may be a click behind. */
export const ticked = ({ target }: Event): boolean => (target as HTMLInputElement).checked;
