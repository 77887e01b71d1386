/* What a dialog would change: present values beside new ones, notes, and the edits behind them. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_PROPOSAL (lift_proposal_get_type())
G_DECLARE_FINAL_TYPE(LiftProposal, lift_proposal, LIFT, PROPOSAL, GtkBox)

/* Starts afresh. */
void lift_proposal_clear(LiftProposal *self);

/* Values are SI; NaN shows as a dash. */
void lift_proposal_add_line(LiftProposal *self, const char *label, LiftUnit unit, double now,
                            double proposed);

/* Plain text, with a style class or NULL. */
void lift_proposal_add_note(LiftProposal *self, const char *text, const char *style);

/* An estimate is worth only a few digits, and a file is easier to read with no more. */
void lift_proposal_add_edit(LiftProposal *self, const char *path, LiftUnit unit,
                            const double *numbers, int count);

/* Takes what is being typed in its window, makes the edits as one step, and says how that went. */
void lift_proposal_apply(LiftProposal *self, LiftSession *session);
