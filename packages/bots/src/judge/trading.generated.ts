export const TRADING=[];
