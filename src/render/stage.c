#include "render/stage.h"

#include "render/lights.h"

gboolean lift_stage_load_program(GLuint programs[LIFT_PROGRAM_COUNT], LiftProgramId id,
                                 GError **error) {
  static const struct {
    const char *vertex, *fragment;
  } sources[LIFT_PROGRAM_COUNT] = {
      [LIFT_PROGRAM_SKY] = {"backdrop.vert", "sky.frag"},
      [LIFT_PROGRAM_GROUND] = {"backdrop.vert", "ground.frag"},
      [LIFT_PROGRAM_PAD] = {"backdrop.vert", "pad.frag"},
      [LIFT_PROGRAM_LAND] = {"land.vert", "land.frag"},
      [LIFT_PROGRAM_MARS_SKY] = {"backdrop.vert", "mars-sky.frag"},
      [LIFT_PROGRAM_MARS_GROUND] = {"backdrop.vert", "mars-ground.frag"},
      [LIFT_PROGRAM_MARS_LAND] = {"land.vert", "mars-land.frag"},
      [LIFT_PROGRAM_WIRE] = {"land.vert", "wire.frag"},
      [LIFT_PROGRAM_WATER] = {"water.vert", "water.frag"},
      [LIFT_PROGRAM_SOLID] = {"solid.glsl solid.vert", "painted.glsl solid.frag"},
      [LIFT_PROGRAM_SOLID_IN_LANDSCAPE] = {"solid.glsl solid.vert",
                                           "painted.glsl solid-in-landscape.frag"},
      [LIFT_PROGRAM_SOLID_IN_WATER] = {"solid.glsl solid.vert", "painted.glsl solid-in-water.frag"},
      [LIFT_PROGRAM_LAYER] = {"layer.vert", "layer.frag"},
      [LIFT_PROGRAM_COPY] = {"layer.vert", "copy.frag"},
      [LIFT_PROGRAM_STROKE] = {"stroke.vert", "stroke.frag"},
      [LIFT_PROGRAM_MODEL] = {"solid.glsl model.vert", "textured.glsl solid.frag"},
      [LIFT_PROGRAM_MODEL_IN_LANDSCAPE] = {"solid.glsl model.vert",
                                           "textured.glsl solid-in-landscape.frag"},
      [LIFT_PROGRAM_MODEL_IN_WATER] = {"solid.glsl model.vert",
                                       "textured.glsl solid-in-water.frag"},
  };
  programs[id] = lift_gl_program_new(sources[id].vertex, sources[id].fragment, error);
  if (!programs[id])
    return FALSE;
  glUseProgram(programs[id]);
  glUniform1i(glGetUniformLocation(programs[id], "noise"), LIFT_UNIT_NOISE);
  glUniform1i(glGetUniformLocation(programs[id], "depths"), LIFT_UNIT_DEPTHS);
  glUniform1i(glGetUniformLocation(programs[id], "skin"), LIFT_UNIT_SKIN);
  return TRUE;
}

/* The air clears with height, or the ground would be lost from a thousand metres up. A landscape
 * is to be seen from end to end. */
static double get_visibility(const LiftStage *stage) {
  const LiftTerrain *terrain = stage->scene->terrain;
  double floor = fmax(terrain ? terrain->plain : 0, lift_scene_get_sea(stage->scene));
  double near_ground = stage->look.visibility * (stage->has_landscape ? 4 : 1);
  return fmax(near_ground, 0.8 * lift_terrain_get_width(terrain)) +
         5 * fmax(stage->view->eye.z - floor, 0);
}

static void set_soil(const LiftStage *stage, GLuint program) {
  lift_gl_set_color(program, "rust", stage->look.ground);
  lift_gl_set_color(program, "dust", stage->look.dry_ground);
  lift_gl_set_color(program, "rim", stage->look.hills);
  lift_stage_set_tiling(stage, program, "to_grit", 2.9, 1.7, 0);
  lift_stage_set_tiling(stage, program, "to_drifts", 41, 0.9, 0);
  lift_stage_set_tiling(stage, program, "to_plains", 1100, 2.3, 0);
}

GLuint lift_stage_use(const LiftStage *stage, LiftProgramId id) {
  const LiftLighting *look = &stage->look;
  GLuint program = stage->programs[id];
  glUseProgram(program);
  lift_gl_set_vec3(program, "sun", look->sun);
  lift_gl_set_vec3(program, "light", look->light);
  lift_gl_set_color(program, "sunlight", look->sunlight);
  lift_gl_set_color(program, "skylight", look->skylight);
  lift_gl_set_color(program, "tint", lift_lighting_get_tint(look));
  lift_gl_set_color(program, "zenith", look->zenith);
  lift_gl_set_color(program, "haze", look->haze);
  lift_gl_set_color(program, "afterglow", look->afterglow);
  lift_gl_set_float(program, "darkness", look->darkness);
  lift_gl_set_float(program, "visibility", get_visibility(stage));
  lift_gl_set_vec3(program, "vehicle", lift_vec3_sub(stage->scene->position, stage->view->eye));
  lift_gl_set_float(program, "flash", lift_lights_get_flash(stage->scene));
  if (look->mars)
    set_soil(stage, program);
  return program;
}

/* Whole repeats are dropped here, while there are still digits to spare. */
void lift_stage_set_tiling(const LiftStage *stage, GLuint program, const char *name, double size,
                           double angle, double drift) {
  LiftMat3 map = {{cos(angle) / size, sin(angle) / size, 0},
                  {-sin(angle) / size, cos(angle) / size, 0},
                  {0, 0, 0}};
  LiftVec3 start = lift_mat3_apply(&map, stage->view->eye);
  map.z = lift_vec3(remainder(start.x + drift / size, 1), remainder(start.y, 1), 0);
  lift_gl_set_mat3(program, name, &map);
}

void lift_stage_set_ripples(const LiftStage *stage, GLuint program) {
  lift_stage_set_tiling(stage, program, "to_ripples", 7.3, 0.7, 0.4 * stage->scene->time);
}

LiftFrustum lift_stage_get_lenient_frustum(const LiftStage *stage, double share) {
  LiftFrustum frustum = stage->frustum;
  frustum.near /= 1 - share;
  frustum.far /= 1 - share;
  return frustum;
}
