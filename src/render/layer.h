/* Solid parts with smooth edges. Multisampling a whole picture is too slow without a GPU, so a
 * layer draws its parts several times enlarged, in only the rectangle that they cover, and then
 * lays that over the picture. Needs its context to be current. */
#pragma once

#include "render/parts.h"
#include "render/stage.h"

typedef struct {
  bool shadow;  /* the parts are flattened as each of them says, soft and dark */
  bool on_deck; /* such shadows fall only on a part that is a deck */
  bool at_hand; /* too near for a hill to hide them */
  double opacity;
  int most_samples;     /* along each side of a pixel, up to 4 */
  double sample_budget; /* fewer are taken if the layer would have more than these in all */
} LiftLayerStyle;

/* All zeros is a new one. */
typedef struct {
  LiftGlTarget target;

  /* What it holds now. */
  LiftLayerStyle style;
  LiftFrustum frustum;
  int samples; /* 0 if nothing is in view */
} LiftLayer;

/* Draws an array of LiftPart into the layer. Changes the bound framebuffer and the viewport. */
void lift_layer_fill(LiftLayer *layer, const LiftStage *stage, const GArray *parts,
                     LiftLayerStyle style);

/* Lays it over the bound framebuffer, whose viewport is the whole picture. */
void lift_layer_draw(const LiftLayer *layer, const LiftStage *stage);

void lift_layer_clear(LiftLayer *layer);

/* Stretches what a target holds over the viewport. */
void lift_layer_stretch(const LiftStage *stage, const LiftGlTarget *target);
