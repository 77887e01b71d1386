/* The rocks that lie about on Mars. They are only looks, and are made afresh for each picture from
 * their places alone. No OpenGL is involved. */
#pragma once

#include "render/geometry.h"
#include "render/lighting.h"
#include "render/scene.h"
#include "render/view.h"

/* Adds those that the view shows, and their translucent shadows, in metres from the eye. */
void lift_rocks_scatter(LiftGeometry *rocks, LiftGeometry *shadows, const LiftScene *scene,
                        const LiftView *view, const LiftLighting *look);
