/* The sky, the endless flat ground and the landing pad. Sky and ground meet at the horizon without
 * overlap, and smooth their own edges. Needs its context to be current. */
#pragma once

#include "render/look.h"
#include "render/view.h"

typedef struct LiftBackdrop LiftBackdrop;

LiftBackdrop *lift_backdrop_new(GError **error);
void lift_backdrop_free(LiftBackdrop *backdrop);

/* Fills the viewport with sky and ground, and wants blending off. The ground is ruled every metre
 * and every ten, in lines of a width that suits a vehicle of that reach. */
void lift_backdrop_draw(const LiftBackdrop *backdrop, const LiftView *view, const LiftLook *look,
                        double reach);

/* Blends in the pad at the origin. Its radius is in metres. */
void lift_backdrop_draw_pad(const LiftBackdrop *backdrop, const LiftView *view,
                            const LiftLook *look, double radius);
