import type { Feature } from '../session';

export const registerEditing: Feature = () => ({});
