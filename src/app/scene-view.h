/* The 3D pane: a scene through a camera that the pointer can orbit and zoom, or else the reason why
 * OpenGL cannot show it. Main thread only.
 *
 * The signal "orbit-requested" has no arguments. It is emitted when the user drags while another
 * camera is chosen, for the owner to answer by choosing LIFT_CAMERA_ORBIT. */
#pragma once

#include "render/scene.h"
#include "sim/camera-mode.h"

#include <gtk/gtk.h>

#define LIFT_TYPE_SCENE_VIEW (lift_scene_view_get_type())
G_DECLARE_FINAL_TYPE(LiftSceneView, lift_scene_view, LIFT, SCENE_VIEW, GtkWidget)

/* Call once, before the first window. Where OpenGL runs on the processor, it has GTK draw windows
 * with Cairo, which is several times faster there, unless GSK_RENDERER says otherwise. */
void lift_scene_view_prepare_display(GdkDisplay *display);

/* Copies the scene and queues a draw, unless it equals the last one or its flight has diverged. It
 * keeps the terrain and the costumes alive. The pane is blank until it has a scene. */
void lift_scene_view_set_scene(LiftSceneView *self, const LiftScene *scene);

/* Says that the scene is of another flight, to which the cameras should not glide. */
void lift_scene_view_cut(LiftSceneView *self);

/* Has a drawing area show the same scene through a second camera: the gimbal's, or while the pane
 * has that, the follow camera. It shares the pane's renderer, and costs nothing while hidden. */
void lift_scene_view_lend_picture(LiftSceneView *self, GtkDrawingArea *inset);

/* Whether OpenGL works; known once the pane is realized. */
bool lift_scene_view_can_draw(LiftSceneView *self);

/* Blends to another camera, also while no new scenes come. */
void lift_scene_view_set_camera(LiftSceneView *self, LiftCameraMode mode);

/* Moves the cameras on, and returns whether the picture has changed. Unless it is filmed, the pane
 * does so itself. */
bool lift_scene_view_pass_time(LiftSceneView *self, double seconds);
