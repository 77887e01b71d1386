/* The sky, the endless flat ground and the landing pad. Sky and ground meet at the horizon without
 * overlap, and smooth their own edges. Needs its context to be current. */
#pragma once

#include "render/look.h"
#include "render/view.h"

typedef struct LiftBackdrop LiftBackdrop;

/* `fine` asks for texture filtering that only a GPU can afford. */
LiftBackdrop *lift_backdrop_new(bool fine, GError **error);
void lift_backdrop_free(LiftBackdrop *backdrop);

/* Fills the viewport. The pad lies at the origin; its radius is in metres. */
void lift_backdrop_draw(LiftBackdrop *backdrop, const LiftView *view, const LiftLook *look,
                        double pad_radius);
