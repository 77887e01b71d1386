/* Something that happened in a flight. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
  LIFT_EVENT_SCRIPTED, /* detail: the event's key */
  LIFT_EVENT_PHASE,    /* detail: its name */
  LIFT_EVENT_NOTE,     /* detail: what a log says */
  LIFT_EVENT_TAKEOFF,
  LIFT_EVENT_TOUCHDOWN,  /* value: the speed */
  LIFT_EVENT_SPLASHDOWN, /* value: the speed */
  LIFT_EVENT_COLLISION,  /* detail: the actor; value: the speed against it */
  LIFT_EVENT_CRASH,      /* value: the speed */
  LIFT_EVENT_BATTERY_RESERVE,
  LIFT_EVENT_BATTERY_EMPTY,
  LIFT_EVENT_OVERCURRENT,   /* value: the current */
  LIFT_EVENT_COARSE_STEP,   /* value: the body rate */
  LIFT_EVENT_TOO_HIGH,      /* value: the ceiling */
  LIFT_EVENT_TOO_FAST,      /* value: the airspeed */
  LIFT_EVENT_INVALID_STATE, /* detail: the signal */
  LIFT_EVENT_ALARM,         /* detail: what a log warns of */
} LiftEventKind;

typedef struct {
  LiftEventKind kind;
  double time;
  double value;       /* SI */
  const char *detail; /* never freed, but a log's lasts as long as that */
} LiftEvent;

/* Called from within a step. */
typedef void (*LiftEventFunc)(const LiftEvent *event, void *data);

/* One that appends to a GArray. */
void lift_event_collect(const LiftEvent *event, void *events);

/* As scripts and JSON know it: "crash", "goto". */
const char *lift_event_get_name(const LiftEvent *event);

/* "script", "phase" or "flight": a phase may have the name of another event. */
const char *lift_event_get_source(const LiftEvent *event);

/* The kind of a log's event, whose source may also be "mode", "message" or "alarm". */
LiftEventKind lift_event_find_kind(const char *source, const char *name);

static inline bool lift_event_is_mishap(const LiftEvent *event) {
  return event->kind >= LIFT_EVENT_SPLASHDOWN;
}

/* The sentence that the user should see, or NULL if the event is routine. */
char *lift_event_dup_message(const LiftEvent *event);

/* The same after its time. */
char *lift_event_dup_timed_message(const LiftEvent *event);
