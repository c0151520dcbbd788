import type { Feature } from '../feature';

export const registerPanel: Feature = () => [];
