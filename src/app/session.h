/* The draft that a window shows, its live flight and that flight's past.
 * Panels read from it and send commands to it, and know nothing of each other. Main thread only.
 *
 * Properties: "playing", "speed" (kept while paused), "ned" (the frame that is shown) and
 * "what-if" (each edit flies the whole scenario again, in place of acting in flight).
 *
 * Signals:
 *   "opened"    There is another draft.
 *   "edited"    The draft has changed, or been saved or opened.
 *   "revised"   The same, or the parameters that fly have changed.
 *   "started"   A new flight has begun, or one with other signals or terrain has taken its place.
 *   "runs-changed"  The run or its ghosts are others, or are shown otherwise. Those that are gone
 *               last until this has been heard.
 *   "advanced"  The state has changed; at most once a frame while playing.
 *   "readout"   The same, but ten times a second, for what is costly to redraw.
 *   "ordered"   A command that takes the controls from the stick is about to be sent.
 *   "notice"    (const char *message, gboolean flight_is_over) Something that the user should know.
 */
#pragma once

#include "edit/draft.h"
#include "live/run.h"

#include <glib-object.h>

#define LIFT_TYPE_SESSION (lift_session_get_type())
G_DECLARE_FINAL_TYPE(LiftSession, lift_session, LIFT, SESSION, GObject)

/* Starts paused and empty, so that panels can connect. It needs a draft before all else. */
LiftSession *lift_session_new(void);

/* Takes the draft, and flies it. With a log, it shows that, and the draft is its stand-in. */
void lift_session_open(LiftSession *self, LiftDraft *draft, LiftLog *log);
/* Flies again from time 0, with the edits. */
void lift_session_restart(LiftSession *self);

/* Takes in what the worker has flown. Call it for each frame while playing; at other times the
 * session does so itself. */
void lift_session_poll(LiftSession *self);

void lift_session_set_playing(LiftSession *self, bool playing);
/* Pauses and takes the steps of so many seconds, or one step if that is more. Negative seconds, and
 * negative zero, go back. */
void lift_session_step(LiftSession *self, double seconds);

/* The past. Panels see the moment that is shown as if it were the latest. Playing from there
 * repeats what was flown, until a command or an edit makes a branch. */

/* Pauses, and shows a moment of the run. Any later than its end is the end. */
void lift_session_seek(LiftSession *self, double time);
bool lift_session_is_rewound(LiftSession *self);

/* Makes a branch at that moment, with the draft as it is now. The run so far becomes a ghost. */
void lift_session_fly_on(LiftSession *self);

bool lift_session_is_what_if(LiftSession *self);
void lift_session_set_what_if(LiftSession *self, bool is_on);

/* Whether the run is still that of an earlier draft, while its "what if" is being flown. */
bool lift_session_is_stale(LiftSession *self);

/* A log is all past. It takes no commands, and edits change only how it is shown. */

/* NULL while it simulates. */
LiftLog *lift_session_get_log(LiftSession *self);

/* Moves the start of a log, which is the run or a ghost. */
void lift_session_shift(LiftSession *self, LiftRun *run, double shift);

/* Ghosts. Of those that are not pinned, it keeps the latest few and shows the last, and any from
 * elsewhere. */

enum {
  LIFT_MOST_PINNED = 4,
  LIFT_MOST_UNPINNED = 3,
};

LiftRun *lift_session_get_run(LiftSession *self);
/* The newest first. Whoever names or hides one says so afterwards. */
const GPtrArray *lift_session_get_ghosts(LiftSession *self);
void lift_session_runs_changed(LiftSession *self);

/* The run itself, and the ghosts that are not hidden. The array owns none of them. */
GPtrArray *lift_session_list_shown_runs(LiftSession *self);

/* Takes a run from elsewhere. */
void lift_session_add_ghost(LiftSession *self, LiftRun *run);

/* False if too many are pinned already. */
bool lift_session_pin(LiftSession *self, LiftRun *run, bool is_pinned);
void lift_session_forget(LiftSession *self, LiftRun *ghost);

/* Swaps a ghost for the run. That takes one that was flown from the same file. */
bool lift_session_can_return(LiftSession *self, const LiftRun *ghost);
void lift_session_return(LiftSession *self, LiftRun *ghost);

/* From here on it counts as playing, but moves only by lift_session_fly_to() and takes no commands.
 */
void lift_session_start_filming(LiftSession *self);
/* Returns once it is there, past any end. Fails if the simulation breaks down. */
gboolean lift_session_fly_to(LiftSession *self, gint64 tick, GError **error);

/* Adds to the take a command that changes only how the flight is shown. */
void lift_session_note(LiftSession *self, const LiftCommand *command);
LiftTake *lift_session_dup_take(LiftSession *self);

void lift_session_send(LiftSession *self, const LiftCommand *commands, int count);

/* As lift_draft_edit(); the flight follows as far as it can. */
gboolean lift_session_edit(LiftSession *self, const LiftEdit *edits, int count, bool continues,
                           GError **error);

/* Whoever changes the draft in another way says so afterwards. */
LiftDraft *lift_session_get_draft(LiftSession *self);
void lift_session_draft_changed(LiftSession *self);

/* Emits a notice. */
void lift_session_tell(LiftSession *self, const char *message);

/* The draft's; it lasts until that changes. */
LiftScenario *lift_session_get_scenario(LiftSession *self);

/* These last until the runs change. */
const LiftSignals *lift_session_get_signals(LiftSession *self);
const LiftHistory *lift_session_get_history(LiftSession *self);

/* These last until the next poll. */
const LiftUpdate *lift_session_get_update(LiftSession *self);
const LiftState *lift_session_get_state(LiftSession *self);

/* The latest value of a signal, in its unit and the frame shown; NaN if there is no such signal. */
double lift_session_read(LiftSession *self, const char *name);
double lift_session_read_in(LiftSession *self, const char *name, LiftFrame frame);

/* The name of the phase or the mode that is being flown, interned; NULL if there is none. */
const char *lift_session_get_phase(LiftSession *self);

bool lift_session_is_playing(LiftSession *self);
/* Whether the user has paused it, as to set things up. A pause at the end was not theirs. */
bool lift_session_is_held(LiftSession *self);
bool lift_session_is_filmed(LiftSession *self);
double lift_session_get_speed(LiftSession *self);
LiftFrame lift_session_get_frame(LiftSession *self);

/* Calls `function(object, arguments…)` on each emission of a signal, while the object lasts. */
#define lift_session_follow(self, signal, function, object) \
  g_signal_connect_object(self, signal, G_CALLBACK(function), object, G_CONNECT_SWAPPED)
