import type { Feature } from '../feature';

export const registerEditing: Feature = () => [];
