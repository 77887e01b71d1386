/* A model's groups, each with a slider to try its turn. Choosing one opens it. */
#pragma once

#include "app/workbench.h"

#include <adwaita.h>

#define LIFT_TYPE_GROUP_LIST (lift_group_list_get_type())
G_DECLARE_FINAL_TYPE(LiftGroupList, lift_group_list, LIFT, GROUP_LIST, AdwBin)

GtkWidget *lift_group_list_new(LiftWorkbench *bench);
