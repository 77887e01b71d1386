#include "app/scope.h"

#include "plot/stack.h"

enum {
  FEWEST_STEPS = 10 /* across the charts */
};

struct _LiftScope {
  GObject parent_instance;
  LiftSession *session;
  double span;
  double end;      /* NaN while it follows */
  double own_span; /* from before a "what if" or a log, or NaN */
  double time;     /* that the session last showed */
  int run_number;
  bool was_rewound;
  bool shows_all; /* of each "what if", until the user looks elsewhere */
  LiftExtent selection;
  int chart;
};

G_DEFINE_FINAL_TYPE(LiftScope, lift_scope, G_TYPE_OBJECT)

static double get_duration(LiftScope *self) {
  return lift_run_get_duration(lift_session_get_run(self->session));
}

LiftSession *lift_scope_get_session(LiftScope *self) {
  return self->session;
}

LiftExtent lift_scope_get_shown(LiftScope *self) {
  double end = fmax(isnan(self->end) ? get_duration(self) : self->end, self->span);
  return (LiftExtent){end - self->span, end};
}

bool lift_scope_is_following(LiftScope *self) {
  return isnan(self->end);
}

double lift_scope_get_length(LiftScope *self) {
  g_autoptr(GPtrArray) runs = lift_session_list_shown_runs(self->session);
  double length = 0;
  for (guint i = 0; i < runs->len; i++)
    length = fmax(length, lift_run_get_duration(runs->pdata[i]));
  return length;
}

static void move(LiftScope *self, double span, double end) {
  self->span = span;
  self->end = isnan(end) ? end : fmax(fmin(end, lift_scope_get_length(self) + 0.1 * span), span);
  self->shows_all = false;
  g_signal_emit_by_name(self, "moved");
}

static double limit_span(LiftScope *self, double span) {
  double step = lift_session_get_state(self->session)->step;
  return CLAMP(span, FEWEST_STEPS * step,
               fmax(1.1 * lift_scope_get_length(self), fmax(self->span, 60)));
}

void lift_scope_set_span(LiftScope *self, double seconds) {
  self->own_span = NAN;
  move(self, seconds, self->end);
}

void lift_scope_zoom(LiftScope *self, double factor, double time) {
  double span = limit_span(self, self->span * factor);
  bool follows = isnan(self->end) && lift_session_is_playing(self->session);
  move(self, span,
       follows ? (double)NAN : time + (lift_scope_get_shown(self).high - time) * span / self->span);
}

void lift_scope_pan(LiftScope *self, double seconds) {
  move(self, self->span, lift_scope_get_shown(self).high + seconds);
}

void lift_scope_show(LiftScope *self, LiftExtent stretch) {
  move(self, limit_span(self, stretch.high - stretch.low), stretch.high);
}

void lift_scope_follow(LiftScope *self) {
  move(self, self->span, NAN);
}

void lift_scope_return_to_live(LiftScope *self) {
  lift_session_set_what_if(self->session, false);
  if (lift_session_is_rewound(self->session))
    lift_session_seek(self->session, INFINITY);
  const LiftState *state = lift_session_get_state(self->session);
  if (state->tick != state->end_tick)
    lift_session_set_playing(self->session, true);
  lift_scope_follow(self);
}

void lift_scope_select(LiftScope *self, double first, double second, int chart) {
  double length = lift_scope_get_length(self);
  self->selection = isnan(first) ? (LiftExtent){NAN, NAN}
                                 : (LiftExtent){CLAMP(fmin(first, second), 0, length),
                                                CLAMP(fmax(first, second), 0, length)};
  self->chart = chart;
  g_signal_emit_by_name(self, "selected");
}

LiftExtent lift_scope_get_selection(LiftScope *self) {
  return self->selection;
}

int lift_scope_get_chart(LiftScope *self) {
  return self->chart;
}

LiftShowing lift_scope_make_showing(LiftScope *self, const GPtrArray *runs, LiftExtent stretch) {
  return (LiftShowing){(LiftRun *const *)runs->pdata,
                       (int)runs->len,
                       lift_session_get_frame(self->session),
                       true,
                       stretch.low,
                       stretch.high,
                       self->selection};
}

/* Following the session. */

/* The stretch stands still under a playhead, and turns a page when that leaves it. */
static void on_advanced(LiftScope *self) {
  bool is_rewound = lift_session_is_rewound(self->session);
  bool flies_on = self->was_rewound && !is_rewound && lift_session_is_playing(self->session);
  double time = lift_state_get_time(lift_session_get_state(self->session));
  LiftExtent shown = lift_scope_get_shown(self);
  bool has_moved = time != self->time;
  self->was_rewound = is_rewound;
  self->time = time;
  if (flies_on)
    lift_scope_follow(self);
  else if (is_rewound && has_moved && (time < shown.low || time > shown.high))
    move(self, self->span, time + (time < shown.low ? 0.2 : 0.8) * self->span);
}

static void on_runs_changed(LiftScope *self) {
  if (!self->shows_all)
    return;
  move(self, fmax(get_duration(self), self->own_span / 100) * 1.002, get_duration(self));
  self->shows_all = true;
}

static void on_what_if(LiftScope *self) {
  bool is_on = lift_session_is_what_if(self->session);
  if (!is_on && !isnan(self->own_span))
    move(self, self->own_span,
         lift_session_is_rewound(self->session) ? self->time + self->own_span / 2 : (double)NAN);
  self->own_span = is_on ? self->span : (double)NAN;
  self->shows_all = is_on;
}

/* A branch, a restart or another file flies from its own end. */
static void on_run_replaced(LiftScope *self) {
  int number = lift_session_get_run(self->session)->number;
  bool is_what_if = lift_session_is_what_if(self->session);
  if (number != self->run_number && !is_what_if && !isnan(self->end))
    lift_scope_follow(self);
  self->run_number = number;
  on_runs_changed(self);
}

void lift_scope_start_over(LiftScope *self) {
  bool is_log = lift_session_get_log(self->session);
  double own_span = isnan(self->own_span) ? self->span : self->own_span;
  if (is_log || !isnan(self->own_span))
    move(self, is_log ? get_duration(self) * 1.002 : own_span,
         is_log ? get_duration(self) : (double)NAN);
  self->own_span = is_log ? own_span : (double)NAN;
  lift_scope_select(self, NAN, NAN, 0);
}

static void lift_scope_class_init(LiftScopeClass *class) {
  for (const char *const *name = LIFT_WORDS("moved", "selected"); *name; name++)
    g_signal_new(*name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void lift_scope_init(LiftScope *self) {
  self->span = LIFT_STACK_DEFAULT_TIME_SPAN;
  self->end = self->own_span = NAN;
  self->selection = (LiftExtent){NAN, NAN};
}

LiftScope *lift_scope_new(LiftSession *session) {
  LiftScope *self = g_object_new(LIFT_TYPE_SCOPE, NULL);
  self->session = session;
  lift_session_follow(session, "advanced", on_advanced, self);
  lift_session_follow(session, "runs-changed", on_run_replaced, self);
  lift_session_follow(session, "notify::what-if", on_what_if, self);
  lift_session_follow(session, "opened", lift_scope_start_over, self);
  return self;
}
