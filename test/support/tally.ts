// The last line of a run, with whatever was skipped named above it so that it cannot be missed.
export default class Tally {
  onTestRunEnd(modules) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const having = (state) => tests.filter((test) => test.result().state === state);
    const notes = new Set(having("skipped").map((test) => test.result().note));
    for (const note of notes) if (note) console.log(`!!! TESTS WERE SKIPPED: ${note}`);
    const unloaded = modules.filter((module) => module.errors().length > 0).length;
    console.log(
      `${having("passed").length} passed, ${having("failed").length + unloaded} failed, ${having("skipped").length} skipped`,
    );
  }
}
