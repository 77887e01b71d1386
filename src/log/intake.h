/* A file on its way in, through a window of its bytes. It tells of its progress, and stops when
 * asked to. */
#pragma once

#include "base/go-on.h"

#include <glib.h>
#include <stdio.h>

enum {
  LIFT_LONGEST_PEEK = 1 << 18
};

/* Start with the first four; the rest is zeros. */
typedef struct {
  FILE *file; /* borrowed */
  guint64 size;
  LiftGoOnFunc go_on; /* may be NULL */
  void *data;

  guint8 *window;
  size_t at, end;
  guint64 offset; /* in the file, of the window's start */
  GError *error;  /* after which it acts as if the file had ended */
} LiftIntake;

void lift_intake_clear(LiftIntake *intake);

/* Asks whether to go on, for a reader that takes from the file itself. */
bool lift_intake_goes_on(LiftIntake *intake);

/* Fails with its error, if it has one. */
gboolean lift_intake_check(LiftIntake *intake, GError **error);

bool lift_intake_refill(LiftIntake *intake, size_t size);

/* The next bytes, until the next peek; NULL if there are not so many. */
static inline const guint8 *lift_intake_peek(LiftIntake *intake, size_t size) {
  return intake->end - intake->at >= size || lift_intake_refill(intake, size)
             ? intake->window + intake->at
             : NULL;
}

/* Bytes that have been peeked at. */
static inline void lift_intake_skip(LiftIntake *intake, size_t size) {
  intake->at += size;
}

static inline guint64 lift_intake_tell(const LiftIntake *intake) {
  return intake->offset + intake->at;
}

/* The stretches that a reader could make nothing of. */
typedef struct {
  guint64 count, bytes;
  guint64 first, next; /* offsets: of the first, and past the last */
} LiftDamage;

/* Skips a byte as damaged. */
void lift_intake_reject(LiftIntake *intake, LiftDamage *damage);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftIntake, lift_intake_clear)
