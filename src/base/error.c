#include "base/error.h"

G_DEFINE_QUARK(lift_error, lift_error)

gboolean lift_fail(GError **error, LiftError code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(LIFT_ERROR, (int)code, format, arguments));
  va_end(arguments);
  return FALSE;
}
