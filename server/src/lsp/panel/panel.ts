import type { Feature } from '../session';

export const registerPanel: Feature = () => ({});
