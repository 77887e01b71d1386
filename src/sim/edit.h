/* One value typed into a form: what it makes of a setup, and of a flight that is under way. */
#pragma once

#include "sim/command.h"

typedef struct {
  LiftSetup setup;
  char **warnings;  /* of that setup */
  GArray *commands; /* LiftCommand, which borrow from the edit; NULL if it takes a restart */
} LiftEdit;

/* `flying` is the flight's model, which events may have taken away from the setup's. The value must
 * suit both. The error has a line for each fault, after its path. */
LiftEdit *lift_edit_new(const LiftSetup *setup, const LiftModel *flying, const char *path,
                        const char *text, GError **error);
void lift_edit_free(LiftEdit *edit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftEdit, lift_edit_free)
