#pragma once

#include "app/session.h"

typedef struct LiftWhatIf LiftWhatIf;

struct _LiftSession {
  GObject parent_instance;
  LiftDraft *draft;
  LiftScenario *scenario; /* the draft's, as the flight last heard of it */

  LiftRun *run;
  LiftLive *live; /* which flies on from its end; NULL for a log */
  const LiftUpdate *update;
  double *row; /* of the moment that is shown */
  GSource *wake;
  gint64 next_readout;
  int told_revision; /* of the flying system; -1 until the flight has heard of the last edit */

  bool playing, is_filmed;
  double speed;
  LiftFrame frame;

  /* The past. */
  bool is_rewound;
  LiftUpdate *moment; /* that is then shown; it has no rows, events or reel */
  double playhead;    /* s, not rounded to a step */
  gint64 played_time; /* µs on the monotonic clock, when that last moved */
  GPtrArray *ghosts;
  int run_count;
  int first_of_draft; /* the number of the first run that was flown from this file */

  /* What if. */
  bool is_what_if;
  bool is_rethinking;   /* the run is that of an earlier draft */
  bool is_leaving;      /* What If, once that is over */
  bool wants_ghost;     /* for the next question */
  gint64 stale_time;    /* from which the run counts as stale */
  LiftWhatIf *question; /* that is being flown; may be NULL */
};

/* What becomes of a run that is replaced, unless it is pinned. */
typedef enum {
  LIFT_SUCCESSION_HAUNTS,
  LIFT_SUCCESSION_DROPS,
  LIFT_SUCCESSION_CLEARS, /* it goes, and so do the ghosts */
} LiftSuccession;

/* Takes the run, and shows its end. One that has not started is started. */
void lift_session_replace_run(LiftSession *self, LiftRun *run, LiftSuccession succession);
/* The same, but it shows a moment. */
void lift_session_replace_run_at(LiftSession *self, LiftRun *run, LiftSuccession succession,
                                 double time);

void lift_session_take_update(LiftSession *self);
void lift_session_tell_of_state(LiftSession *self);
void lift_session_pace(LiftSession *self);

/* In session-past.c. */

/* Stops the worker, and takes in all that it has flown. */
void lift_session_halt(LiftSession *self);
/* Moves the playhead on by the wall clock. */
void lift_session_play_back(LiftSession *self);
/* As lift_session_seek(), but it plays on if it did. */
void lift_session_show_moment(LiftSession *self, double time);

/* In session-ghosts.c. Gives up the run. Those that are to be freed go into `gone`. */
void lift_session_retire(LiftSession *self, LiftSuccession succession, GPtrArray *gone);

/* In session-what-if.c. */
/* As the user does. It goes off only once the answer is there, or when asked a second time, since
 * the curves would else be those of an earlier draft. */
void lift_session_switch_what_if(LiftSession *self, bool is_on);
void lift_session_ask_what_if(LiftSession *self, bool wants_ghost);
void lift_session_drop_what_if(LiftSession *self);

/* In session-log.c. */

/* Shows the log with the draft as it is now. */
void lift_session_redress(LiftSession *self);
/* Whether a log is shown, in which case the user is told that it cannot be changed. */
bool lift_session_refuses_for_log(LiftSession *self);
