import { rule } from "../lib/nomic.ts";

export default rule({
  title: "Immediate effect",
  text: "The instant that a vote adopts a rule change, the change is fully in force. The rest of that turn is played under it.",

  answers: {
    immediate: () => true,
  },
});
