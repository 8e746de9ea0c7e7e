import type { Tuning } from './tuning.ts';
const w = {horizon:15,reserve:2,fragility:0.5,deeds:0.5,buildings:0.6,income:8,quietIncome:10,earlyFunds:1,hopes:1,unbuilt:5,contested:1.5,set:1,oneToBuy:5,moreToBuy:1.5,oneToTrade:4,blocker:3,share:1.5,hopeCost:0.3,hopeFunds:0.5,hopeHeat:0.5,later:1,now:1.5,blur:5};
export const TUNED: Tuning = {weights:{trading:w,noTrading:{...w,oneToTrade:0.3,blocker:0.3,share:0.3},simple:w},
tactics:{timing:0.6,riskAversion:0.7,cashYield:0.01,earlyCashYield:0.05,denial:0.05,liftReserve:1.5,landingGain:0.7,bidShare:0.9,auctionBelow:0.8,rivalReserve:0.4,rivalCredit:0.1,hopefulness:0.6,offerGain:0.4,acceptGain:0.1,openingShare:0.2,ownShare:0.5,concession:0.15},
cushions:{buying:0.5,building:1,forDeeds:1,bills:2}};
