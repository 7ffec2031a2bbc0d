// Added to simcord's page: it says who one is, keeps the keyboard open, and lets a newcomer in.
import "./following.js";

const $ = (id) => document.getElementById(id);
const [list, picker, sign] = ["channel-message-list", "viewer-picker", "new-messages"].map($);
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
new MutationObserver(sayWho).observe(list, { childList: true, subtree: true });
sayWho();

// A tap on a suggestion would take the focus from the option, and a phone would put its keyboard away.

$("channel-composer").addEventListener("mousedown", (event) => {
  if (event.target.closest("[role=option], #send-message")) event.preventDefault();
});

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
