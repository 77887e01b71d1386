/* What the model viewer's panels share: a model that is being edited, the parts that are selected,
 * the group that is open, and the pose that is being tried. Main thread only.
 *
 * Property "picking": the next click on the model puts the open group's pivot there.
 *
 * Signals:
 *   "opened"         There is another model. The two below follow.
 *   "parts-changed"  There is another mesh, of which nothing is selected.
 *   "changed"        Anything above has changed.
 */
#pragma once

#include "edit/workpiece.h"
#include "mesh/pose.h"

#include <glib-object.h>

#define LIFT_TYPE_WORKBENCH (lift_workbench_get_type())
G_DECLARE_FINAL_TYPE(LiftWorkbench, lift_workbench, LIFT, WORKBENCH, GObject)

void lift_workbench_open(LiftWorkbench *self, LiftModel *model);

/* NULL before the first is opened; the functions below it then must not be called. Whoever changes
 * it says so afterwards. */
LiftWorkpiece *lift_workbench_get_workpiece(LiftWorkbench *self);
void lift_workbench_workpiece_changed(LiftWorkbench *self);

/* These last until the next change. */
LiftModel *lift_workbench_get_model(LiftWorkbench *self);
const LiftPose *lift_workbench_get_pose(LiftWorkbench *self);

/* Takes a changed copy of the manifest, and opens one of its groups, or none for -1. The rest is as
 * in lift_workpiece_edit(). */
void lift_workbench_edit(LiftWorkbench *self, LiftManifest *manifest, int group, bool continues);

/* One for each part. */
const bool *lift_workbench_get_marks(LiftWorkbench *self);
void lift_workbench_set_marks(LiftWorkbench *self, const bool *marks);
int lift_workbench_count_marks(LiftWorkbench *self);

/* -1 for none. Opening one selects its parts. */
int lift_workbench_get_group(LiftWorkbench *self);
void lift_workbench_open_group(LiftWorkbench *self, int group);

void lift_workbench_set_pivot(LiftWorkbench *self, LiftVec3 pivot, bool continues);

/* From 0 to 1, for a group and all that share its id. */
double lift_workbench_get_value(LiftWorkbench *self, int group);
void lift_workbench_set_value(LiftWorkbench *self, int group, double value);

bool lift_workbench_is_picking(LiftWorkbench *self);

/* Calls `function(object)` on each emission of a signal, while the object lasts. */
#define lift_workbench_follow(self, signal, function, object) \
  g_signal_connect_object(self, signal, G_CALLBACK(function), object, G_CONNECT_SWAPPED)
