/* The layouts of an ArduPilot log, which its FMT records define, and the streams that records of
 * them go into. Both the binary and the text reader feed this. */
#pragma once

#include "log/builder.h"

enum {
  LIFT_FLASH_TYPES = 256,
  LIFT_FLASH_FMT = 128,
  LIFT_FLASH_COLUMNS = 16,
  LIFT_FLASH_LONGEST = LIFT_FLASH_COLUMNS * 64, /* of a record, in bytes */
};

typedef struct {
  const char *name; /* NULL if there is no such type */
  size_t size;      /* of a record without its header */
  int count;        /* of columns; 0 if they make no sense */
  LiftField columns[LIFT_FLASH_COLUMNS];
  int time, instance;    /* columns; -1 for none */
  LiftRecords **records; /* by instance; NULL until there is one */
} LiftFlashLayout;

typedef struct {
  LiftLog *log;
  bool is_text; /* then numbers with a point are kept as doubles, and are scaled already */
  LiftFlashLayout layouts[LIFT_FLASH_TYPES];
  double time; /* s, of the last record that had one */
} LiftFlash;

LiftFlash *lift_flash_new(LiftLogFormat format);
void lift_flash_free(LiftFlash *flash);

/* The length counts the header, and has no say in a text log. */
void lift_flash_define(LiftFlash *flash, guint8 type, int length, const char *name,
                       const char *format, const char *columns);

gboolean lift_flash_take(LiftFlash *flash, LiftFlashLayout *layout, const guint8 *record,
                         GError **error);

/* Gives up the finished log. */
LiftLog *lift_flash_finish(LiftFlash *flash, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftFlash, lift_flash_free)
