/* Writes a long flight to the user's state folder as it goes, and offers back one that a crash has
 * cut short. It is the banner that does so. */
#pragma once

#include "app/files.h"

#define LIFT_TYPE_JOURNAL (lift_journal_get_type())
G_DECLARE_FINAL_TYPE(LiftJournal, lift_journal, LIFT, JOURNAL, AdwBin)

LiftJournal *lift_journal_new(LiftSession *session, LiftFiles *files);

/* Leaves the file to be offered at the next start. Else it goes with the window. */
void lift_journal_leave(LiftJournal *self);
