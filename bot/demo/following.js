// Keeps what is new in sight, unless one is reading something else.
import { PLAYS } from "./waiting.js";

const $ = (id) => document.getElementById(id);
const [timeline, list, sign] = ["channel-timeline", "channel-message-list", "new-messages"].map($);
const NEAR = 8; // pixels

let subject; // the newest message that has appeared or changed
let opening; // an answer whose beginning must stay in sight, even if the subject's end cannot
let read = new Map(), placed = {};

// It is an attribute so that simcord's own scrolling, and the browser's, can stand aside.
const following = () => timeline.hasAttribute("data-following");
const setFollowing = (on) => timeline.toggleAttribute("data-following", on);

const beyond = (message, edge) => message.getBoundingClientRect()[edge] - timeline.getBoundingClientRect()[edge];
const position = () => ({ top: timeline.scrollTop, heights: `${timeline.scrollHeight} ${timeline.clientHeight}` });
const idOf = (message) => message.dataset.messageId;
const gist = (message) => [...message.querySelectorAll(".message-content, .embed-card, .component-button")].map((part) => part.textContent).join();
const isPrivate = (message) => Boolean(message.querySelector(".message-ephemeral-note"));
// A page is read from the top, whereas a turn's message grows at its end, above its buttons.
const isPage = (message) => isPrivate(message) || Boolean(message.querySelector(".embed-title"));
const isAnswer = (message) => isPage(message) || Boolean(message.querySelector(".message-interaction-header"));

function follow() {
  if (!following() || !subject) return;
  sign.hidden = true;
  const toEnd = subject === list.lastElementChild ? timeline.scrollHeight : beyond(subject, "bottom");
  timeline.scrollTop += opening?.isConnected ? Math.min(toEnd, beyond(opening, "top")) : toEnd;
  placed = position();
}

function openingAmong(messages, changed) {
  const lastKnown = messages.findLastIndex((message) => read.has(idOf(message)));
  if (lastKnown < 0) return null;
  return messages.slice(lastKnown + 1).find(isAnswer) ?? (isPage(changed) ? changed : null);
}

function notice() {
  const messages = [...list.querySelectorAll("article.channel-message")];
  // Above the last public message, a change is only the tracker's, or buttons being taken away.
  const live = messages.slice(Math.max(0, messages.findLastIndex((message) => !isPrivate(message))));
  const changed = live.findLast((message) => read.get(idOf(message)) !== gist(message));
  if (!read.size) setFollowing(true);
  if (changed) {
    opening = openingAmong(messages, changed);
    sign.hidden = false;
  }
  subject = changed ?? (subject?.isConnected ? subject : messages.at(-1));
  read = new Map(messages.map((message) => [idOf(message), gist(message)]));
  follow();
}

function scrolled() {
  const now = position();
  // A picture or a font that loads can move the channel too, but not without changing its height.
  if (following() && now.heights !== placed.heights) return follow();
  if (!subject || (following() && now.top === placed.top)) return;
  setFollowing(beyond(subject, "bottom") < NEAR && $("history-newer").hidden);
  if (!following()) return;
  opening = null;
  sign.hidden = true;
  placed = position();
}

new MutationObserver(notice).observe(list, { childList: true, subtree: true });
const sizes = new ResizeObserver(follow);
sizes.observe(list);
sizes.observe(timeline);
timeline.addEventListener("scroll", scrolled);
$("history-older").addEventListener("click", () => setFollowing(false));
sign.addEventListener("click", () => { setFollowing(true); follow(); });
notice();

// Whoever plays wants to see what comes of it, wherever they had scrolled to.
new MutationObserver(() => {
  if (PLAYS.includes(simcordPreview.pendingAction?.kind)) setFollowing(true);
}).observe($("preview-app"), { attributeFilter: ["aria-busy"] });
