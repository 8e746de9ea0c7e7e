export const NO_TRADING=[];
