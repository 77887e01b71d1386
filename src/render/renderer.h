/* Draws scenes with OpenGL 3.2 core or OpenGL ES 3.0. A renderer belongs to the context in which it
 * was made; every function here needs that context to be current. */
#pragma once

#include "render/scene.h"
#include "render/view.h"

typedef struct LiftRenderer LiftRenderer;

typedef enum {
  LIFT_QUALITY_FAST, /* for OpenGL that runs on the processor */
  LIFT_QUALITY_FINE,
} LiftQuality;

/* Whether the current context has no GPU behind it. */
bool lift_renderer_is_software(void);

/* Fails if the context is too old or refuses a shader. The error gives the cause. */
LiftRenderer *lift_renderer_new(LiftQuality quality, GError **error);
void lift_renderer_free(LiftRenderer *renderer);

/* Fills the bound framebuffer, which needs no depth buffer and is `scale` times the view's size.
 * Views of two sizes can take turns at no cost. Nothing of the scene's terrain is kept. */
void lift_renderer_draw(LiftRenderer *renderer, const LiftScene *scene, const LiftView *view,
                        int scale);

/* The same into opaque 0xAARRGGBB pixels, as Cairo has them: the top row first, and no padding.
 * Changes the bound framebuffer. */
void lift_renderer_draw_to_memory(LiftRenderer *renderer, const LiftScene *scene,
                                  const LiftView *view, int scale, guint32 *pixels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftRenderer, lift_renderer_free)
