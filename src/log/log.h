/* A flight that was recorded: by an autopilot, in a table, or by us. Its signals have samples at
 * times of their own, in s from its start. Once it is read it never changes, so threads can share
 * it. docs/logs.md has the rules. */
#pragma once

#include "log/channel.h"
#include "log/csv-options.h"
#include "schema/signal-spec.h"

enum {
  LIFT_MAX_LOG_SIGNALS = 20000
};
#define LIFT_MAX_LOG_BYTES ((guint64)4 << 30)

typedef enum {
  LIFT_LOG_ULOG,
  LIFT_LOG_DATAFLASH,
  LIFT_LOG_DATAFLASH_TEXT,
  LIFT_LOG_CSV,
} LiftLogFormat;

/* Its texts last as long as the log. */
typedef struct {
  double time;
  const char *name;
  const char *source; /* "mode", "message", "alarm", or one of a simulated flight's */
  const char *actor;  /* may be NULL */
} LiftLogEvent;

typedef struct {
  double from, to;
} LiftDropout;

/* What flew, as far as the log tells. */
typedef struct {
  bool is_airplane;
  int rotor_count;     /* 0 if unknown */
  bool has_nose_rotor; /* as in a plus */
} LiftLoggedCraft;

/* What was made of a table's column. */
typedef struct {
  const char *signal; /* NULL for none */
  const char *unit;   /* empty for none */
} LiftColumnUse;

typedef struct {
  char *path, *name; /* the second is for people */
  LiftLogFormat format;
  const char *writer; /* such as "PX4 1.16.1"; may be NULL */
  double duration;
  GArray *signals;  /* LiftSignal: the time, ours, and then those under "log." */
  GArray *channels; /* LiftLogChannel, one for each */
  GArray *events;   /* LiftLogEvent, in the order of time */
  GArray *dropouts; /* LiftDropout, the same */
  LiftLoggedCraft craft;
  char *scenario; /* the text of the one that we flew; NULL for any other log */

  /* Sentences. */
  GPtrArray *warnings;    /* of what was damaged or left out */
  GPtrArray *assumptions; /* that the file left open */

  /* Of a table. */
  LiftCsvOptions options; /* that it was read with */
  GArray *uses;           /* LiftColumnUse */

  /* For the readers. */
  GPtrArray *streams;
  GHashTable *parameters; /* doubles, by name */
  GStringChunk *texts;
  GPtrArray *labels; /* a GPtrArray for each field that has them */
  size_t field_count;
} LiftLog;

LiftLog *lift_log_ref(LiftLog *log);
void lift_log_unref(LiftLog *log);

/* "ULog", say. */
const char *lift_log_get_format_name(const LiftLog *log);

static inline const LiftSignal *lift_log_get_signal(const LiftLog *log, int index) {
  return &g_array_index(log->signals, LiftSignal, index);
}

static inline const LiftLogChannel *lift_log_get_channel(const LiftLog *log, int index) {
  return &g_array_index(log->channels, LiftLogChannel, index);
}

/* The index of a signal that has samples, or -1. */
int lift_log_find(const LiftLog *log, const char *name);

/* The stream that has a signal's samples as a frame shows them, or NULL. A part of a vector may
 * have none while another has. */
const LiftStream *lift_log_get_stream(const LiftLog *log, int index, LiftFrame frame);

/* The record from which a time takes its value, and its share of the way to the next. False in a
 * gap. */
bool lift_log_locate(const LiftLog *log, const LiftStream *stream, double time, size_t *row,
                     double *share);

/* A signal's value in ENU, or NaN in a gap. */
double lift_log_read(const LiftLog *log, int index, double time);

/* The same, but a gap has the sample before it, or else one after it. */
double lift_log_read_held(const LiftLog *log, int index, double time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftLog, lift_log_unref)
