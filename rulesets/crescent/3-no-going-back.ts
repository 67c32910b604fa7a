import { isSameStation } from "../lib/crescent/stations.ts";
import { rule } from "../lib/crescent/underground.ts";

export default rule({
  title: "No going back",
  text: "A station that is already on the journey cannot be named again.",

  forbid: {
    "name-station"({ state }, { station }) {
      const visited = state.journey.find((each) => isSameStation(each, station));
      return visited && `The journey has already been through ${visited}.`;
    },
  },
});
