/* Ties the rows of forms to a session's draft and its flight. */
#pragma once

#include "app/form-row.h"
#include "app/session.h"

/* A LiftEditFunc whose data is the session. */
gboolean lift_draft_row_edit(void *session, const LiftEdit *edit, bool continues, GError **error);

/* Shows a parameter of the setup, with how it stands to its reference and to the flight. Returns
 * whether there is anything to say of that. */
bool lift_draft_row_refresh(LiftFormRow *row, LiftSession *session, const char *path);

/* The draft's warnings, one on each line, under the labels of their rows. */
char *lift_draft_row_list_warnings(LiftSession *session);

/* Calls `refresh(widget)` when the widget appears, and while it shows, whenever the draft or the
 * flight's parameters change. So a hidden form costs nothing. */
void lift_draft_row_follow(LiftSession *session, void *widget, GCallback refresh);
