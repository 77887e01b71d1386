/* The sky, the endless flat ground and the landing pad. Sky and ground meet at the horizon without
 * overlap, and smooth their own edges. Needs its context to be current. */
#pragma once

#include "render/stage.h"

typedef struct LiftBackdrop LiftBackdrop;

LiftBackdrop *lift_backdrop_new(void);
void lift_backdrop_free(LiftBackdrop *backdrop);

/* Fills what is above the horizon, and wants blending off. It leaves the noise texture bound. */
void lift_backdrop_draw_sky(const LiftBackdrop *backdrop, const LiftStage *stage);

/* Then fills the rest. On Earth the ground is ruled every metre and every ten, in lines of a width
 * that suits the vehicle. */
void lift_backdrop_draw_ground(const LiftBackdrop *backdrop, const LiftStage *stage);

/* Blends in the pad at the origin. */
void lift_backdrop_draw_pad(const LiftBackdrop *backdrop, const LiftStage *stage);
