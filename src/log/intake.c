#include "log/intake.h"

#include "base/error.h"
#include "base/input-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  WINDOW_SIZE = 2 * LIFT_LONGEST_PEEK
};

void lift_intake_clear(LiftIntake *intake) {
  g_free(intake->window);
  g_clear_error(&intake->error);
}

bool lift_intake_goes_on(LiftIntake *intake) {
  double share = (double)ftello(intake->file) / (double)MAX(intake->size, 1);
  if (!intake->error && intake->go_on && !intake->go_on(MIN(share, 1), intake->data))
    lift_fail(&intake->error, LIFT_ERROR_FAILED, _("cancelled."));
  return !intake->error;
}

gboolean lift_intake_check(LiftIntake *intake, GError **error) {
  if (intake->error)
    g_propagate_error(error, g_error_copy(intake->error));
  return !intake->error;
}

bool lift_intake_refill(LiftIntake *intake, size_t size) {
  if (feof(intake->file) || !lift_intake_goes_on(intake))
    return false;
  intake->window = intake->window ? intake->window : g_malloc(WINDOW_SIZE);
  intake->end -= intake->at;
  intake->offset += intake->at;
  memmove(intake->window, intake->window + intake->at, intake->end);
  intake->at = 0;
  intake->end += fread(intake->window + intake->end, 1, WINDOW_SIZE - intake->end, intake->file);
  if (ferror(intake->file))
    lift_input_file_fail(&intake->error);
  return intake->end >= size;
}

void lift_intake_reject(LiftIntake *intake, LiftDamage *damage) {
  guint64 offset = lift_intake_tell(intake);
  damage->first = damage->count == 0 ? offset : damage->first;
  damage->count += damage->count == 0 || damage->next != offset;
  damage->bytes++;
  damage->next = offset + 1;
  lift_intake_skip(intake, 1);
}
