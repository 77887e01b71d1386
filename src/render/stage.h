/* What all passes over one picture share, and how their shaders get it. Needs its context to be
 * current. */
#pragma once

#include "render/gl-models.h"
#include "render/lighting.h"
#include "render/scene.h"

typedef enum {
  LIFT_PROGRAM_SKY,
  LIFT_PROGRAM_GROUND,
  LIFT_PROGRAM_PAD,
  LIFT_PROGRAM_LAND,
  LIFT_PROGRAM_MARS_SKY,
  LIFT_PROGRAM_MARS_GROUND,
  LIFT_PROGRAM_MARS_LAND,
  LIFT_PROGRAM_WIRE,
  LIFT_PROGRAM_WATER,
  LIFT_PROGRAM_SOLID,
  LIFT_PROGRAM_SOLID_IN_LANDSCAPE,
  LIFT_PROGRAM_SOLID_IN_WATER,
  LIFT_PROGRAM_LAYER,
  LIFT_PROGRAM_COPY,
  LIFT_PROGRAM_STROKE,
  LIFT_PROGRAM_MODEL,
  LIFT_PROGRAM_MODEL_IN_LANDSCAPE,
  LIFT_PROGRAM_MODEL_IN_WATER,
  LIFT_PROGRAM_COUNT
} LiftProgramId;

/* The texture units of the samplers with these names. Others use the first. */
enum {
  LIFT_UNIT_NOISE = 1,
  LIFT_UNIT_DEPTHS,
  LIFT_UNIT_SKIN
};

typedef struct {
  const LiftScene *scene;
  const LiftView *view;
  LiftLighting look;
  int scale;                      /* device pixels to a logical one */
  const GLuint *programs;         /* by LiftProgramId */
  const LiftGlMesh *meshes;       /* by LiftMeshId */
  const LiftGlMesh *rough_meshes; /* the same with fewer triangles, for shadows */
  LiftGlModels *models;
  size_t model_triangles; /* the most that one model may have; its shadow has fewer */
  GLuint empty_layout;    /* for vertices without attributes */

  bool has_landscape;  /* terrain or sea, in place of the flat field */
  LiftFrustum frustum; /* in which that is drawn, and so that of the texture `depths` */
} LiftStage;

gboolean lift_stage_load_program(GLuint programs[LIFT_PROGRAM_COUNT], LiftProgramId id,
                                 GError **error);

/* Puts a program in use, with the uniforms of air.glsl and mars.glsl, and returns it. */
GLuint lift_stage_use(const LiftStage *stage, LiftProgramId id);

/* Sets the map from metres around the eye to the noise texture, which is turned, repeats after
 * `size` metres, and has drifted along itself by `drift` metres. */
void lift_stage_set_tiling(const LiftStage *stage, GLuint program, const char *name, double size,
                           double angle, double drift);

/* Sets that of the small waves, which both the sea and the things under it show. */
void lift_stage_set_ripples(const LiftStage *stage, GLuint program);

/* The frustum that gives a thing the depth of one nearer by a share of its distance. Hills then
 * hide only what is clearly behind them, and not what stands on them. */
LiftFrustum lift_stage_get_lenient_frustum(const LiftStage *stage, double share);
