#include "render/landscape.h"

#include "render/easing.h"

struct LiftLandscape {
  LiftRelief *relief;
  GLuint layout, vertices, indices;
};

LiftLandscape *lift_landscape_new(void) {
  LiftLandscape *landscape = g_new0(LiftLandscape, 1);
  landscape->relief = lift_relief_new();
  glGenVertexArrays(1, &landscape->layout);
  glGenBuffers(1, &landscape->vertices);
  glGenBuffers(1, &landscape->indices);
  glBindVertexArray(landscape->layout);
  glBindBuffer(GL_ARRAY_BUFFER, landscape->vertices);
  size_t stride = sizeof(LiftLatticeVertex);
  lift_gl_feed(LIFT_ATTRIBUTE_POSITION, 3, stride, offsetof(LiftLatticeVertex, position));
  lift_gl_feed(LIFT_ATTRIBUTE_NORMAL, 3, stride, offsetof(LiftLatticeVertex, normal));
  lift_gl_feed(LIFT_ATTRIBUTE_OFFSET, 3, stride, offsetof(LiftLatticeVertex, lattice));
  lift_gl_feed(LIFT_ATTRIBUTE_FINISH, 3, stride, offsetof(LiftLatticeVertex, opacity));
  return landscape;
}

void lift_landscape_free(LiftLandscape *landscape) {
  glDeleteVertexArrays(1, &landscape->layout);
  glDeleteBuffers(1, &landscape->vertices);
  glDeleteBuffers(1, &landscape->indices);
  lift_relief_free(landscape->relief);
  g_free(landscape);
}

bool lift_landscape_is_needed(const LiftScene *scene) {
  return scene->terrain || lift_scene_get_sea(scene) > 0;
}

LiftFrustum lift_landscape_get_frustum(const LiftScene *scene, const LiftView *view) {
  double clearance = view->eye.z - lift_scene_get_floor(scene, view->eye);
  return (LiftFrustum){.right = view->width,
                       .bottom = view->height,
                       .near = fmax(0.08 * clearance, 1e-3),
                       .far = 8 * lift_relief_get_range(scene, view)};
}

static GLuint use_program(const LiftStage *stage, LiftProgramId id) {
  GLuint program = lift_stage_use(stage, id);
  LiftPlacement at_eye = {lift_quat_to_matrix(LIFT_QUAT_IDENTITY), stage->view->eye};
  lift_gl_set_clip_matrix(program, "to_clip",
                          lift_view_get_matrix(stage->view, &stage->frustum, &at_eye));
  return program;
}

static void draw_triangles(const LiftLandscape *landscape, const GArray *indices) {
  if (indices->len == 0)
    return;
  lift_gl_stream(GL_ELEMENT_ARRAY_BUFFER, landscape->indices, indices);
  glDrawElements(GL_TRIANGLES, (GLsizei)indices->len, GL_UNSIGNED_INT, NULL);
}

static double get_lowness(const LiftTerrain *terrain, LiftVec3 eye) {
  double clearance = eye.z - lift_terrain_get_height(terrain, eye.x, eye.y);
  return terrain ? 1 - lift_ease(0.15, 0.5, clearance / terrain->spacing) : 0;
}

/* Sand, plants, rock and snow go by the height above the sea. Inland there is no beach, and they go
 * by the height above the lowest valley. */
static GLuint use_land(const LiftStage *stage) {
  const LiftScene *scene = stage->scene;
  double lowest = scene->terrain ? scene->terrain->lowest : 0;
  bool coast = lift_scene_get_sea(scene) > lowest;
  LiftProgramId shaded = stage->look.mars ? LIFT_PROGRAM_MARS_LAND : LIFT_PROGRAM_LAND;
  GLuint program = use_program(stage, scene->wireframe ? LIFT_PROGRAM_WIRE : shaded);
  lift_gl_set_float(program, "eye_height",
                    stage->view->eye.z - (coast ? scene->sea_level : lowest));
  lift_gl_set_float(program, "coast", coast);
  lift_gl_set_float(program, "lowness", get_lowness(scene->terrain, stage->view->eye));
  lift_gl_set_color(program, "lush", stage->look.ground);
  lift_gl_set_color(program, "dry", stage->look.dry_ground);
  lift_stage_set_tiling(stage, program, "to_detail", 3.7, 0.5, 0);
  lift_stage_set_tiling(stage, program, "to_mottle", 83, 1.9, 0);
  lift_stage_set_tiling(stage, program, "to_region", 1300, 1.1, 0);
  return program;
}

/* Only the nearest moving boat has a wake. */
static const LiftActor *find_boat(const LiftScene *scene, LiftVec3 eye) {
  const LiftActor *nearest = NULL;
  for (int i = 0; i < scene->cast.count; i++) {
    const LiftActor *actor = &scene->cast.items[i];
    if (actor->shape == LIFT_ACTOR_BOAT && hypot(actor->velocity.x, actor->velocity.y) > 0 &&
        fabs(actor->position.z - scene->sea_level) < actor->size.z &&
        (!nearest ||
         lift_vec3_distance(actor->position, eye) < lift_vec3_distance(nearest->position, eye)))
      nearest = actor;
  }
  return nearest;
}

/* Sets the map from metres around the eye to boat lengths behind the bow and to its side. */
static void set_wake(GLuint program, const LiftStage *stage) {
  const LiftActor *boat = find_boat(stage->scene, stage->view->eye);
  LiftMat3 map = {0};
  double strength = 0;
  if (boat) {
    LiftVec3 velocity = lift_vec3_horizontal(boat->velocity);
    LiftVec3 back = lift_vec3_scale(lift_vec3_unit(velocity), -1 / boat->size.x);
    map = (LiftMat3){{back.x, -back.y, 0}, {back.y, back.x, 0}, {0, 0, 0}};
    map.z = lift_mat3_apply(&map, lift_vec3_sub(stage->view->eye, boat->position));
    map.z.x += 0.45;
    strength = lift_ease(0, 5, lift_vec3_length(velocity));
  }
  lift_gl_set_mat3(program, "to_wake", &map);
  lift_gl_set_float(program, "wake_strength", strength);
}

/* Rings spread around a vehicle that floats, or whose downwash reaches the water. */
static void set_rings(GLuint program, const LiftScene *scene) {
  double reach = scene->shape.reach;
  double nearness = 1 - lift_ease(reach, 6 * reach, fabs(scene->position.z - scene->sea_level));
  lift_gl_set_vec3(program, "rings",
                   lift_vec3(2.4 / reach, remainder(1.1 * scene->time, 1), nearness));
}

static void use_water(const LiftStage *stage) {
  double time = stage->scene->time;
  GLuint program = use_program(stage, LIFT_PROGRAM_WATER);
  lift_gl_set_float(program, "sea", stage->scene->sea_level - stage->view->eye.z);
  lift_gl_set_float(program, "surf", remainder(time / 5.5, 1));
  lift_stage_set_ripples(stage, program);
  lift_stage_set_tiling(stage, program, "to_waves", 71, 2.9, 1.1 * time);
  set_wake(program, stage);
  set_rings(program, stage->scene);
}

void lift_landscape_draw(LiftLandscape *landscape, const LiftStage *stage, LiftDetail detail) {
  LiftRelief *relief = landscape->relief;
  lift_relief_build(relief, stage->scene, stage->view, detail);
  glBindVertexArray(landscape->layout);
  lift_gl_stream(GL_ARRAY_BUFFER, landscape->vertices, relief->lattice.vertices);

  glEnable(GL_DEPTH_TEST);
  GLuint land = use_land(stage);
  draw_triangles(landscape, relief->land);
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  if (relief->water->len > 0) {
    use_water(stage);
    draw_triangles(landscape, relief->water);
  }
  glUseProgram(land);
  draw_triangles(landscape, relief->fringes);
  glDepthMask(GL_TRUE);
  glDisable(GL_DEPTH_TEST);
}
