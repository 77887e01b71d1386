/* A model's parts by name, to search and to select, and the buttons that make a group of them. */
#pragma once

#include "app/workbench.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_PART_LIST (lift_part_list_get_type())
G_DECLARE_FINAL_TYPE(LiftPartList, lift_part_list, LIFT, PART_LIST, GtkBox)

GtkWidget *lift_part_list_new(LiftWorkbench *bench);
