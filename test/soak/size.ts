export const isFullSize = process.env.PATCHBAY_SOAK === 'full';
export const timeout = isFullSize ? 3_600_000 : 60_000;
