// simcord sends one request at a time, and drops a tap or a command that comes while it fetches suggestions.
// Here it waits its turn. One that comes during another play is still dropped, so that a double tap acts once.
import { createActions as theirs } from "./actions.js";

export const PLAYS = ["click", "select", "modal_submit", "run_command", "send_message"];

export function createActions(page) {
  let waiting = null;
  const actions = theirs({ ...page, idle() { page.idle(); release(); } });
  const suggesting = () => Boolean(actions.report().pendingAction?.queryIntent);

  function release() {
    if (!waiting || actions.admissionBlocked()) return;
    const play = waiting;
    waiting = null;
    actions.dispatch(...play);
  }

  return {
    ...actions,
    admissionBlocked: () => Boolean(waiting) || (actions.admissionBlocked() && !suggesting()),
    dispatch(kind, ...details) {
      if (PLAYS.includes(kind) && suggesting()) waiting ??= [kind, ...details];
      else actions.dispatch(kind, ...details);
    },
    tick() { release(); actions.tick(); },
    // What one person asked for must not be played as another.
    resetInteraction() { waiting = null; actions.resetInteraction(); },
  };
}
