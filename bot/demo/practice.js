// Added to simcord's page: it follows the channel, says who one is, and lets a newcomer in.
const $ = (id) => document.getElementById(id);
const [timeline, list, picker, sign] = ["channel-timeline", "channel-message-list", "viewer-picker", "new-messages"].map($);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const ask = async () => (await fetch("/practice.json", { headers: { "X-Simcord-Capability": location.hash.slice(1) } })).json();
let table = await ask();

// Who one is. The server does the switching, unless the cookie says not to.

const switching = make("input", { id: "switching", type: "checkbox", checked: !document.cookie.includes("switching=off") });
const label = make("label", { id: "switching-label" });
const awaited = make("button", { id: "awaited", className: "toolbar-button", hidden: true });
label.append(switching, table.words.switching);
picker.parentElement.after(label, awaited);
picker.previousSibling.textContent = picker.ariaLabel = table.words["you-are"];
sign.textContent = table.words.news;
document.documentElement.lang = table.language;
switching.onchange = () => { document.cookie = `switching=${switching.checked ? "on" : "off"}; SameSite=Strict`; };
awaited.onclick = () => become(table.awaited);

async function become(person) {
  picker.value = person;
  picker.dispatchEvent(new Event("change"));
  while (!(simcordPreview.ready && simcordPreview.viewerId === person)) await new Promise(requestAnimationFrame);
}

let viewer, revision;
async function sayWho() {
  const { publishedRevision, viewerId } = simcordPreview;
  if (!viewerId || publishedRevision === revision) return;
  revision = publishedRevision;
  if (viewerId !== viewer) picker.animate({ background: ["#5865f2", "#5865f2", "transparent"] }, 1500);
  viewer = viewerId;
  table = await ask();
  awaited.textContent = table.words.awaited;
  awaited.hidden = table.awaited === viewer;
}

// Following. The subject is the newest message that has appeared or changed.

let subject, following = true, placed = 0, read = new Map();
const below = () => subject.getBoundingClientRect().bottom - timeline.getBoundingClientRect().bottom;
const gist = (message) => [...message.querySelectorAll(".message-content, .embed-card, .component-button")].map((part) => part.textContent).join();

function follow() {
  if (!following || !subject) return;
  timeline.scrollTop = subject === list.lastElementChild ? timeline.scrollHeight : timeline.scrollTop + below();
  placed = timeline.scrollTop;
  sign.hidden = true;
}

function notice() {
  const messages = [...list.querySelectorAll("article.channel-message")];
  // Above the last public message, a change is only the tracker's, or buttons being taken away.
  const live = messages.slice(Math.max(0, messages.findLastIndex((message) => !message.querySelector(".message-ephemeral-note"))));
  const changed = live.findLast((message) => read.get(message.dataset.messageId) !== gist(message));
  if (!read.size) following = true;
  read = new Map(messages.map((message) => [message.dataset.messageId, gist(message)]));
  subject = changed ?? (subject?.isConnected ? subject : messages.at(-1));
  if (changed) sign.hidden = false;
  follow();
  sayWho();
}

new MutationObserver(notice).observe(list, { childList: true, subtree: true });
const sizes = new ResizeObserver(follow);
sizes.observe(list);
sizes.observe(timeline);
// The page also scrolls by itself as it loads its pictures, so only a reader's own scrolling stops the following.
let handled = false;
for (const gesture of ["wheel", "pointerdown", "keydown"]) addEventListener(gesture, () => { handled = true; }, { capture: true, passive: true });
timeline.addEventListener("scroll", () => {
  if (subject && below() < 8 && $("history-newer").hidden) following = sign.hidden = true;
  else if (!handled) follow();
  else if (timeline.scrollTop < placed) following = false;
});
$("history-older").addEventListener("click", () => { following = false; });
sign.addEventListener("click", () => { following = true; follow(); });
notice();

// Whoever plays wants to see what comes of it, wherever they had scrolled to.
new MutationObserver(() => {
  if (["click", "select", "modal_submit", "run_command", "send_message"].includes(simcordPreview.pendingAction?.kind)) following = true;
}).observe($("preview-app"), { attributeFilter: ["aria-busy"] });

// The welcome's second button is Join, pressed by someone who has no sheet.

const newcomersButton = () => [...list.querySelectorAll(".component-button")].find((button) => button.textContent === table.words["newcomer-button"]);
list.addEventListener("click", async (event) => {
  const mention = event.target.closest(".command-mention");
  if (mention) {
    const box = Object.assign($("channel-composer-input"), { value: mention.textContent });
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (newcomersButton()?.contains(event.target) && picker.value !== table.newcomer) {
    event.stopPropagation();
    await become(table.newcomer);
    newcomersButton().click();
  }
}, { capture: true });
