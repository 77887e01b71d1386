/* The error domain of everything in Liftscope. A message names the place, the cause and the remedy,
 * and is shown to the user as it is. */
#pragma once

#include <glib.h>

#define LIFT_ERROR (lift_error_quark())

typedef enum {
  LIFT_ERROR_INPUT,    /* a file or value that cannot be used */
  LIFT_ERROR_USAGE,    /* a command line that cannot be understood */
  LIFT_ERROR_FAILED,   /* work that could not be done */
  LIFT_ERROR_TIMELESS, /* a table of which no column is known to hold the time */
} LiftError;

GQuark lift_error_quark(void);

/* Sets the error and returns false, to be returned in turn. */
gboolean lift_fail(GError **error, LiftError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
