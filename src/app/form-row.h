/* One parameter as a row of a list box: its label, unit, editor and line of help. It knows nothing
 * of where the value lives. A value that is refused stays in the row, marked with the reason. */
#pragma once

#include "edit/edit.h"
#include "schema/param.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FORM_ROW (lift_form_row_get_type())
G_DECLARE_FINAL_TYPE(LiftFormRow, lift_form_row, LIFT, FORM_ROW, GtkListBoxRow)

/* Takes an edit of the row's path, and then calls lift_form_row_show() with the result. `continues`
 * says that it belongs to the same drag as the last. */
typedef gboolean (*LiftEditFunc)(void *data, const LiftEdit *edit, bool continues, GError **error);

/* The parameter must outlast the row, which takes the path as its widget name. */
GtkWidget *lift_form_row_new(const LiftParam *param, const char *path, LiftEditFunc edit,
                             void *data);

/* `value` points to the parameter's own field. Showing it is no edit. */
void lift_form_row_show(LiftFormRow *self, const void *value);

/* Texts may be NULL. */
typedef struct {
  const char *reset;  /* marks the value as changed; the tooltip of the button that resets it */
  const char *status; /* how it stands with the flight */
  const char *warning;
  double automatic; /* what an unset number stands for, or NaN */
} LiftRowNotes;

void lift_form_row_show_notes(LiftFormRow *self, const LiftRowNotes *notes);

void lift_form_row_focus(LiftFormRow *self);

/* Gives it a button that removes its path. */
void lift_form_row_make_removable(LiftFormRow *self);

/* Adds a button under the help, which shows while its action is enabled. */
void lift_form_row_add_action(LiftFormRow *self, const char *label, const char *action);

/* Puts a button after the entry of a text. */
void lift_form_row_add_tool(LiftFormRow *self, GtkWidget *tool);

/* Starts a text for the user to complete. */
void lift_form_row_type(LiftFormRow *self, const char *text);

/* Takes a text as if the user had entered it. It need not be UTF-8. */
void lift_form_row_enter(LiftFormRow *self, const char *text);

/* Takes back what was typed and not taken; returns whether there was any. */
bool lift_form_row_revert(LiftFormRow *self);

/* For the row that has the focus in a widget's window, if one has: the same, and the reverse, which
 * returns false if the value is refused. */
bool lift_form_row_revert_focused(void *widget);
bool lift_form_row_commit_focused(void *widget);

/* The text of a problem as a sentence. */
char *lift_form_capitalize(const char *text);
