// Every module that defines a study, for the thread that does them.
import "../formats/arrivals/errands.ts";
import "../formats/arrivals/restore.ts";
import "../formats/exports/site.ts";
import "../lab/bots/choosing.ts";
import "../lab/dynamics/of-a-game.ts";
import "../lab/frames.ts";
import "../lab/previews.ts";
import "../lab/scams/finder.ts";
