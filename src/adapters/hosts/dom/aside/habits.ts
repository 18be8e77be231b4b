// What a perched pet loads after its first frame.
export { roam } from './roam';
export { stepAside } from './step-aside';
