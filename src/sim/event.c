#include "sim/event.h"

#include "base/number.h"
#include "base/units.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *name;
  const char *message; /* in which {} stands for the detail, or else the value */
  LiftUnit unit;
} kinds[] = {
    [LIFT_EVENT_TAKEOFF] = {"takeoff", NULL, LIFT_UNITLESS},
    [LIFT_EVENT_TOUCHDOWN] = {"touchdown", NULL, LIFT_METRE_PER_SECOND},
    [LIFT_EVENT_SPLASHDOWN] = {"splashdown", NULL, LIFT_METRE_PER_SECOND},
    [LIFT_EVENT_COLLISION] = {"collision", N_("Hit “{}”."), LIFT_METRE_PER_SECOND},
    [LIFT_EVENT_CRASH] = {"crash", N_("Crashed at {}."), LIFT_METRE_PER_SECOND},
    [LIFT_EVENT_BATTERY_RESERVE] = {"battery-reserve", N_("The battery is down to its reserve."),
                                    LIFT_UNITLESS},
    [LIFT_EVENT_BATTERY_EMPTY] = {"battery-empty", N_("The battery is empty."), LIFT_UNITLESS},
    [LIFT_EVENT_OVERCURRENT] = {"overcurrent", N_("The battery gives {}, more than its rating."),
                                LIFT_AMPERE},
    [LIFT_EVENT_COARSE_STEP] = {"coarse-step",
                                N_("The step is too coarse for turning at {}, so the motion is "
                                   "inexact. Set a shorter “step”."),
                                LIFT_DEGREE_PER_SECOND},
    [LIFT_EVENT_TOO_HIGH] = {"too-high",
                             N_("Above {} the model of the atmosphere no longer holds."),
                             LIFT_METRE},
    [LIFT_EVENT_TOO_FAST] = {"too-fast",
                             N_("At an airspeed of {} the models of thrust and drag no longer "
                                "hold."),
                             LIFT_METRE_PER_SECOND},
    [LIFT_EVENT_INVALID_STATE] = {"invalid-state",
                                  N_("The simulation broke down in “{}”. Check the vehicle's "
                                     "figures, or set a shorter “step”."),
                                  LIFT_UNITLESS},
    [LIFT_EVENT_ALARM] = {NULL, NULL, LIFT_UNITLESS},
};

LiftEventKind lift_event_find_kind(const char *source, const char *name) {
  for (size_t kind = 0; kind < G_N_ELEMENTS(kinds) && g_str_equal(source, "flight"); kind++)
    if (g_strcmp0(kinds[kind].name, name) == 0)
      return (LiftEventKind)kind;
  if (g_str_equal(source, "mode") || g_str_equal(source, "phase"))
    return LIFT_EVENT_PHASE;
  if (g_str_equal(source, "script"))
    return LIFT_EVENT_SCRIPTED;
  return g_str_equal(source, "alarm") ? LIFT_EVENT_ALARM : LIFT_EVENT_NOTE;
}

const char *lift_event_get_name(const LiftEvent *event) {
  return kinds[event->kind].name ? kinds[event->kind].name : event->detail;
}

const char *lift_event_get_source(const LiftEvent *event) {
  return event->kind == LIFT_EVENT_SCRIPTED ? "script"
         : event->kind == LIFT_EVENT_PHASE  ? "phase"
                                            : "flight";
}

char *lift_event_dup_message(const LiftEvent *event) {
  if (event->kind == LIFT_EVENT_INVALID_STATE && g_str_has_prefix(event->detail, "demand."))
    return g_strdup_printf(_("The controller gave no finite “%s”. Check its gains, or its code."),
                           event->detail);
  if (!kinds[event->kind].message)
    return NULL;
  g_autofree char *value = lift_unit_format_round(kinds[event->kind].unit, event->value);
  GString *message = g_string_new(_(kinds[event->kind].message));
  g_string_replace(message, "{}", event->detail ? event->detail : value, 1);
  return g_string_free(message, FALSE);
}

char *lift_event_dup_timed_message(const LiftEvent *event) {
  g_autofree char *message = lift_event_dup_message(event);
  return message ? g_strdup_printf(_("at %s s: %s"), lift_number_text(event->time).text, message)
                 : NULL;
}

void lift_event_collect(const LiftEvent *event, void *events) {
  g_array_append_vals(events, event, 1);
}
