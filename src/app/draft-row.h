/* Ties the rows of forms to a session's draft and its flight. */
#pragma once

#include "app/form-row.h"
#include "app/session.h"

/* A LiftEditFunc whose data is the session. */
gboolean lift_draft_row_edit(void *session, const LiftEdit *edit, bool continues, GError **error);

/* Makes edits that have no row, and shows any fault in a label. Returns whether they were made. */
bool lift_draft_row_try(LiftSession *session, const LiftEdit *edits, int count, bool continues,
                        GtkLabel *fault);

/* Replaces the paths that start the lines of an error by what the forms call them, and drops those
 * of the edit itself. Returns false. */
gboolean lift_draft_row_reword(LiftSession *session, const char *own_path, GError **error);

/* Shows a parameter of the setup, with how it stands to its reference and to the flight. Returns
 * whether there is anything to say of that. */
bool lift_draft_row_refresh(LiftFormRow *row, LiftSession *session, const char *path);

/* Those two things, or NULL: what a reset would do, and how the flight differs. */
char *lift_draft_row_describe_reset(LiftSession *session, const char *path);
char *lift_draft_row_describe_flight(LiftSession *session, const char *path);

/* The draft's warning of a path as a sentence, or NULL. */
char *lift_draft_row_dup_warning(LiftSession *session, const char *path);

/* The draft's warnings, one on each line, under the labels of their rows. */
char *lift_draft_row_list_warnings(LiftSession *session);

/* Calls `refresh(widget)` when the widget appears, and while it shows, whenever the draft or the
 * flight's parameters change. So a hidden form costs nothing. */
void lift_draft_row_follow(LiftSession *session, void *widget, GCallback refresh);
