/* A page of forms, generated from the tables when it is first shown. */
#pragma once

#include "app/session.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_FORM (lift_form_get_type())
G_DECLARE_FINAL_TYPE(LiftForm, lift_form, LIFT, FORM, GtkBox)

/* Adds a page for each section of the system, named by its key, and "scenario" for all else. */
void lift_form_add_pages(GtkStack *pages, LiftSession *session);

void lift_form_start_search(LiftForm *self);
