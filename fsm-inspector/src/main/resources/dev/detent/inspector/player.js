// Steps through a recorded run.

/** Only this many lines of a run are in the document at once. */
const LISTED = 400;

const player = { moments: [], forgotten: 0, at: 0, listedFrom: -1 };

const isProblem = ({ kind }) => ["refused", "unhandled", "dropped", "failed"].includes(kind);
const moodOf = (moment) => (isProblem(moment) ? "problem" : moment.kind);
const effectOf = ({ kind, effect }) => (kind === "step" ? effect.replace(" -> ", " \u2192 ") : effect);

function listMoments() {
  const half = LISTED / 2;
  const from = Math.max(0, Math.round(player.at / half) * half - half);
  if (from !== player.listedFrom) {
    player.listedFrom = from;
    show($("moments"), player.moments.slice(from, from + LISTED).map((moment, i) =>
      html("li", { class: moodOf(moment), click: () => goTo(from + i) },
        html("span", { class: "number quiet" }, String(player.forgotten + from + i + 1)),
        html("code", {}, moment.cause),
        html("span", { class: "effect" }, effectOf(moment)))));
  }
  $("moments").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = $("moments").children[player.at - from];
  line?.setAttribute("aria-current", "step");
  line?.scrollIntoView({ block: "nearest" });
}

function showMoment() {
  const { moments, forgotten, at } = player;
  const moment = moments[at];
  const mood = moment ? moodOf(moment) : "";
  light("active", moment?.active ?? []);
  light("taken", [], moment?.transitions ?? []);
  for (const each of ["problem", "deferred"]) $("scene").classList.toggle(each, mood === each);
  $("banner").className = mood;
  show($("banner"), moment && [html("code", {}, moment.cause), effectOf(moment)]);
  $("why").textContent = moment?.why ?? "";
  $("scrub").value = at;
  $("position").textContent = moment ? `${forgotten + at + 1} of ${forgotten + moments.length}` : "";
  listMoments();
  showOverlay(false);
}

function goTo(index) {
  if (player.moments.length === 0) return;
  const previous = player.moments[player.at].active;
  player.at = clamp(index, 0, player.moments.length - 1);
  showMoment();
  const leaves = player.moments[player.at].active
    .filter((id) => !CONTAINERS.includes(states.get(id).kind));
  const entered = leaves.filter((id) => !previous.includes(id));
  reveal(entered.length > 0 ? entered : leaves);
}

function nextProblem() {
  const later = player.moments.findIndex((moment, i) => i > player.at && isProblem(moment));
  const index = later >= 0 ? later : player.moments.findIndex(isProblem);
  if (index >= 0) goTo(index);
}

function openRun({ moments, forgotten }) {
  Object.assign(player, { moments, forgotten, at: 0, listedFrom: -1 });
  $("scrub").max = Math.max(moments.length - 1, 0);
  $("run-note").textContent = moments.length === 0 ? "Nothing was recorded."
    : forgotten > 0 ? `The recorder forgot ${plural(forgotten, "earlier step")}.` : "";
  showMoment();
}

function setUpPlayer() {
  if (data.runs.length === 0) return;
  $("player").hidden = false;
  show($("runs"), data.runs.map((run) => html("option", {}, run.name)));
  $("runs").onchange = () => openRun(data.runs[$("runs").selectedIndex]);
  $("back").onclick = () => goTo(player.at - 1);
  $("forward").onclick = () => goTo(player.at + 1);
  $("scrub").oninput = () => goTo($("scrub").valueAsNumber);
  openRun(data.runs[0]);
}
