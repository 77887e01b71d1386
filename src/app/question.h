/* A question that must be answered before something is lost. */
#pragma once

#include <gtk/gtk.h>

/* Shows it over the window of the owner, a widget, and calls `on_answer(owner, id)`. The answers
 * come in pairs of id and label: "lose" is marked as destructive, and "save" is the default. Escape
 * gives "cancel". */
GtkWindow *lift_question_ask(void *owner, const char *heading, const char *body,
                             const char *const *answers, GCallback on_answer);
