/* Any list of the setup, by its table alone: a line for each item, of which one opens at a time. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_LIST_EDITOR (lift_list_editor_get_type())
G_DECLARE_FINAL_TYPE(LiftListEditor, lift_list_editor, LIFT, LIST_EDITOR, GtkBox)

/* A list within a section has a heading; one at the top of the file leaves that to its group. */
GtkWidget *lift_list_editor_new(LiftSession *session, const char *path);

/* Gives the interned name of the item that is being flown, or NULL. */
typedef const char *(*LiftFlownFunc)(LiftSession *session);

/* Keeps that item marked. */
void lift_list_editor_mark_flown(LiftListEditor *self, LiftFlownFunc get_flown);

/* Shows the items whose lines match all the folded words, or all if one of their parameters does.
 * The words may be NULL. Returns whether any line matches. */
bool lift_list_editor_search(LiftListEditor *self, char **words);

/* Closes the open item, and drops what was being typed in it. */
void lift_list_editor_close(LiftListEditor *self);
