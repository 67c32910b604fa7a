import type { Player } from "../api/things.ts";

/** When this run happens, and who set it off. */
export const moment: { now: number; actor: Player | null } = { now: 0, actor: null };
