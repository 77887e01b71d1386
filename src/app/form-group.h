/* The rows of a form for one section, under its heading. Uncommon ones fold away. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FORM_GROUP (lift_form_group_get_type())
G_DECLARE_FINAL_TYPE(LiftFormGroup, lift_form_group, LIFT, FORM_GROUP, GtkBox)

/* If the path is that of an optional section, the group gets a switch for it. The heading may be
 * NULL. */
LiftFormGroup *lift_form_group_new(LiftSession *session, const char *heading, const char *path);

/* Adds the row of a parameter. `editor` is NULL for the usual one, or else a list box row or a
 * widget for below the list, which refreshes itself. Several paths may share one. */
GtkWidget *lift_form_group_add(LiftFormGroup *self, const char *path, GtkWidget *editor);

/* Whether the vehicle has no use for any of it, so that only a search shows it. */
bool lift_form_group_is_unused(LiftFormGroup *self);

/* A hidden group follows no edits. This shows it again if one has given it a use. */
void lift_form_group_wake(LiftFormGroup *self);

/* Takes back what was typed and not taken. */
void lift_form_group_revert(LiftFormGroup *self);

/* Shows only what matches all the folded words, of which there may be none. Returns whether
 * anything does. */
bool lift_form_group_search(LiftFormGroup *self, char **words);

/* The same question for a text, and for a parameter, or any within it if it is a list. */
bool lift_form_has_words(const char *text, char **words);
bool lift_form_matches(const LiftParam *param, const char *path, char **words);
