#include "render/renderer.h"

#include "render/backdrop.h"
#include "render/cast.h"
#include "render/landscape.h"
#include "render/layer.h"
#include "render/lights.h"
#include "render/overlays.h"
#include "render/rig.h"
#include "render/rocks.h"

/* Without a GPU, a landscape has about this many pixels, or a quarter of a large picture's. */
static const double LANDSCAPE_PIXELS = 1e5;
static const double WIREFRAME_PIXELS = 3e5; /* they are cheaper, and lines need them */

static const size_t GPU_TRIANGLES = 1000000; /* of one model */

/* The targets for pictures of one size. */
typedef struct {
  double width, height;
  LiftGlTarget offscreen, field;
  LiftGlTarget multisampled, landscape;
  LiftLayer rocks, cast_shadows, cast, shadow, deck_shadow, ghosts, vehicle;
} Easel;

struct LiftRenderer {
  LiftQuality quality;
  GLuint programs[LIFT_PROGRAM_COUNT];
  GLuint empty_layout;
  GLuint stroke_layout, stroke_buffer;
  LiftBackdrop *backdrop;
  LiftLandscape *landscape;
  LiftGlTarget open_depths; /* one pixel that hides nothing, for the flat field */
  Easel easels[2];          /* for a view and its inset; the one used last comes first */

  LiftShape shape; /* that the meshes were built for */
  LiftGlMesh meshes[LIFT_MESH_COUNT], rough_meshes[LIFT_MESH_COUNT];
  LiftGlModels *models;

  /* Refilled for each picture. */
  GArray *parts;   /* LiftPart */
  GArray *strokes; /* LiftStrokeVertex */
};

bool lift_renderer_is_software(void) {
  return lift_gl_is_software();
}

static void prepare_strokes(LiftRenderer *renderer) {
  glGenVertexArrays(1, &renderer->stroke_layout);
  glGenBuffers(1, &renderer->stroke_buffer);
  glBindVertexArray(renderer->stroke_layout);
  glBindBuffer(GL_ARRAY_BUFFER, renderer->stroke_buffer);
  size_t stride = sizeof(LiftStrokeVertex);
  lift_gl_feed(LIFT_ATTRIBUTE_POSITION, 3, stride, offsetof(LiftStrokeVertex, position));
  lift_gl_feed(LIFT_ATTRIBUTE_OFFSET, 4, stride, offsetof(LiftStrokeVertex, offset));
  lift_gl_feed(LIFT_ATTRIBUTE_COLOR, 4, stride, offsetof(LiftStrokeVertex, color));
}

LiftRenderer *lift_renderer_new(LiftQuality quality, GError **error) {
  if (!lift_gl_check_version(error))
    return NULL;

  g_autoptr(LiftRenderer) renderer = g_new0(LiftRenderer, 1);
  renderer->quality = quality;
  renderer->parts = g_array_new(FALSE, FALSE, sizeof(LiftPart));
  renderer->strokes = g_array_new(FALSE, FALSE, sizeof(LiftStrokeVertex));
  renderer->models = lift_gl_models_new();
  for (int id = 0; id < LIFT_PROGRAM_COUNT; id++)
    if (!lift_stage_load_program(renderer->programs, id, error))
      return NULL;
  renderer->backdrop = lift_backdrop_new();
  renderer->landscape = lift_landscape_new();
  prepare_strokes(renderer);
  glGenVertexArrays(1, &renderer->empty_layout);
  return g_steal_pointer(&renderer);
}

static void clear_easel(Easel *easel) {
  lift_gl_target_clear(&easel->offscreen);
  lift_gl_target_clear(&easel->field);
  lift_gl_target_clear(&easel->multisampled);
  lift_gl_target_clear(&easel->landscape);
  lift_layer_clear(&easel->rocks);
  lift_layer_clear(&easel->cast_shadows);
  lift_layer_clear(&easel->cast);
  lift_layer_clear(&easel->shadow);
  lift_layer_clear(&easel->deck_shadow);
  lift_layer_clear(&easel->ghosts);
  lift_layer_clear(&easel->vehicle);
}

void lift_renderer_free(LiftRenderer *renderer) {
  glUseProgram(0);
  for (int id = 0; id < LIFT_PROGRAM_COUNT; id++)
    glDeleteProgram(renderer->programs[id]);
  glDeleteVertexArrays(1, &renderer->empty_layout);
  glDeleteVertexArrays(1, &renderer->stroke_layout);
  glDeleteBuffers(1, &renderer->stroke_buffer);
  g_clear_pointer(&renderer->backdrop, lift_backdrop_free);
  g_clear_pointer(&renderer->landscape, lift_landscape_free);
  lift_gl_target_clear(&renderer->open_depths);
  for (size_t i = 0; i < G_N_ELEMENTS(renderer->easels); i++)
    clear_easel(&renderer->easels[i]);
  for (int mesh = 0; mesh < LIFT_MESH_COUNT; mesh++) {
    lift_gl_mesh_clear(&renderer->meshes[mesh]);
    lift_gl_mesh_clear(&renderer->rough_meshes[mesh]);
  }
  lift_gl_models_free(renderer->models);
  g_array_unref(renderer->parts);
  g_array_unref(renderer->strokes);
  g_free(renderer);
}

static Easel *choose_easel(LiftRenderer *renderer, const LiftView *view) {
  Easel *easel = &renderer->easels[0];
  if (easel->width != view->width || easel->height != view->height) {
    Easel other = renderer->easels[1];
    renderer->easels[1] = *easel;
    *easel = other;
    easel->width = view->width;
    easel->height = view->height;
  }
  return easel;
}

static void update_meshes(LiftRenderer *renderer, const LiftShape *shape) {
  bool built = renderer->meshes[0].layout != 0;
  if (built && lift_scene_shapes_equal(shape, &renderer->shape))
    return;
  renderer->shape = *shape;
  for (int mesh = 0; mesh < (built ? LIFT_MESH_ROCKS : LIFT_MESH_COUNT); mesh++) {
    g_autoptr(LiftGeometry) geometry = lift_parts_build_mesh(mesh, shape, false);
    g_autoptr(LiftGeometry) rough = lift_parts_build_mesh(mesh, shape, true);
    if (!geometry)
      continue;
    lift_gl_mesh_load(&renderer->meshes[mesh], geometry);
    lift_gl_mesh_load(&renderer->rough_meshes[mesh], rough);
  }
}

static void drop_unworn_models(LiftRenderer *renderer, const LiftScene *scene) {
  LiftMesh *meshes[G_N_ELEMENTS(scene->worn)];
  int count = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(scene->worn); i++)
    if (scene->worn[i].costume)
      meshes[count++] = scene->worn[i].costume->model->mesh;
  lift_gl_models_keep(renderer->models, meshes, count);
}

/* Sky and ground. They are most of the picture's pixels and have few hard edges, so without a GPU
 * they are drawn smaller and stretched. */

static const LiftGlTarget *draw_field(LiftRenderer *renderer, Easel *easel,
                                      const LiftStage *stage) {
  double scale = renderer->quality == LIFT_QUALITY_FINE ? stage->scale : 0.5;
  lift_gl_target_bind(&renderer->open_depths, 1, 1, LIFT_TARGET_DEPTH);
  glClear(GL_DEPTH_BUFFER_BIT);
  lift_gl_bind_texture(LIFT_UNIT_DEPTHS, renderer->open_depths.depth);

  lift_gl_target_bind(&easel->field, (int)ceil(scale * (int)easel->width),
                      (int)ceil(scale * (int)easel->height), LIFT_TARGET_COLOR);
  glViewport(0, 0, easel->field.width, easel->field.height);
  lift_backdrop_draw_sky(renderer->backdrop, stage);
  lift_backdrop_draw_ground(renderer->backdrop, stage);
  return &easel->field;
}

/* Multisampling would double the cost without a GPU, so there fringes smooth the skylines. */
static const LiftGlTarget *draw_landscape(LiftRenderer *renderer, Easel *easel,
                                          const LiftStage *stage) {
  bool fine = renderer->quality == LIFT_QUALITY_FINE;
  double pixels = stage->scene->wireframe ? WIREFRAME_PIXELS : LANDSCAPE_PIXELS;
  double affordable = sqrt(pixels / (easel->width * easel->height));
  double scale = fine ? stage->scale : CLAMP(affordable, 0.5, 1);
  int width = (int)ceil(scale * (int)easel->width);
  int height = (int)ceil(scale * (int)easel->height);
  LiftDetail detail =
      fine ? (LiftDetail){.grain = 8} : (LiftDetail){.grain = 18, .fringe = 1.3 / scale};
  LiftColor haze = stage->look.haze;

  lift_gl_target_bind(&easel->landscape, width, height,
                      fine ? LIFT_TARGET_RESOLVED : LIFT_TARGET_DEPTH);
  if (fine)
    lift_gl_target_bind(&easel->multisampled, width, height, LIFT_TARGET_MULTISAMPLED);
  glViewport(0, 0, width, height);
  glClearColor((float)haze.red, (float)haze.green, (float)haze.blue, 1);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  lift_backdrop_draw_sky(renderer->backdrop, stage);
  lift_landscape_draw(renderer->landscape, stage, detail);
  if (fine)
    lift_gl_target_resolve(&easel->multisampled, &easel->landscape);
  lift_gl_bind_texture(LIFT_UNIT_DEPTHS, easel->landscape.depth);
  return &easel->landscape;
}

/* The actors' shadows may spread over much of the picture, and so are laid on before stretching. */
static void finish_backdrop(const Easel *easel, const LiftStage *stage,
                            const LiftGlTarget *backdrop, GLuint picture) {
  glBindFramebuffer(GL_FRAMEBUFFER, backdrop->framebuffer);
  glViewport(0, 0, backdrop->width, backdrop->height);
  glEnable(GL_BLEND);
  lift_layer_draw(&easel->cast_shadows, stage);

  glBindFramebuffer(GL_FRAMEBUFFER, picture);
  glViewport(0, 0, (int)easel->width * stage->scale, (int)easel->height * stage->scale);
  glDisable(GL_BLEND);
  lift_layer_stretch(stage, backdrop);
  glEnable(GL_BLEND);
}

/* Solids */

/* They cover too much of the picture to be supersampled without a GPU. */
static void fill_rocks(LiftRenderer *renderer, Easel *easel, const LiftStage *stage) {
  g_autoptr(LiftGeometry) rocks = lift_geometry_new(false);
  g_autoptr(LiftGeometry) shadows = lift_geometry_new(false);
  lift_rocks_scatter(rocks, shadows, stage->scene, stage->view, &stage->look);
  GArray *parts = g_array_set_size(renderer->parts, 0);
  if (rocks->indices->len > 0) {
    lift_gl_mesh_load(&renderer->meshes[LIFT_MESH_ROCKS], rocks);
    lift_gl_mesh_load(&renderer->meshes[LIFT_MESH_ROCK_SHADOWS], shadows);
    LiftPart part = {.mesh = LIFT_MESH_ROCKS,
                     .position = stage->view->eye,
                     .attitude = LIFT_QUAT_IDENTITY,
                     .scale = {1, 1, 1},
                     .opacity = 1};
    g_array_append_val(parts, part);
    part.mesh = LIFT_MESH_ROCK_SHADOWS;
    part.role = LIFT_PART_TRANSLUCENT;
    g_array_append_val(parts, part);
  }
  LiftLayerStyle style = {.opacity = 1,
                          .most_samples = renderer->quality == LIFT_QUALITY_FINE ? 2 : 1,
                          .sample_budget = 16e6};
  lift_layer_fill(&easel->rocks, stage, parts, style);
}

static void fill_shadows(LiftRenderer *renderer, Easel *easel, const LiftStage *stage) {
  const LiftScene *scene = stage->scene;
  LiftVec3 light = stage->look.light;
  LiftLayerStyle style = {.shadow = true,
                          .opacity = 0.42 * stage->look.shadows,
                          .most_samples = 2,
                          .sample_budget = renderer->quality == LIFT_QUALITY_FINE ? 4e6 : 1e5};
  GArray *parts = g_array_set_size(renderer->parts, 0);
  lift_cast_add_shadows(parts, scene, light);
  lift_layer_fill(&easel->cast_shadows, stage, parts, style);

  LiftLayerStyle on_deck = style;
  on_deck.on_deck = true;
  lift_parts_add_vehicle(g_array_set_size(parts, 0), scene);
  double caught = lift_cast_catch_shadow(parts, scene, light);
  lift_layer_fill(&easel->deck_shadow, stage, parts, on_deck);

  double clearance = scene->position.z - lift_scene_get_floor(scene, scene->position);
  double height = fmax(clearance / scene->shape.reach, 0);
  style.opacity = (0.3 + 0.2 / (1 + height / 20)) * stage->look.shadows * (1 - caught);
  lift_parts_add_vehicle(g_array_set_size(parts, 0), scene);
  lift_rig_add_parts(parts, scene);
  lift_parts_cast_shadow(parts, 0, scene, scene->position, light);
  lift_layer_fill(&easel->shadow, stage, parts, style);
}

/* Each is drawn solid, and the layer is then made translucent, so that none shows its insides. */
static void fill_ghosts(LiftRenderer *renderer, Easel *easel, const LiftStage *stage) {
  const LiftScene *scene = stage->scene;
  GArray *parts = g_array_set_size(renderer->parts, 0);
  for (int i = 0; i < scene->flight_count && !stage->view->bare; i++) {
    const LiftSceneFlight *flight = &scene->flights[i];
    if (!flight->has_body)
      continue;
    g_autofree LiftScene *ghost = g_memdup2(scene, sizeof *scene);
    ghost->position = flight->position;
    ghost->attitude = flight->attitude;
    ghost->has_gimbal = false;
    lift_parts_add_vehicle(parts, ghost);
  }
  lift_layer_fill(&easel->ghosts, stage, parts,
                  (LiftLayerStyle){.opacity = 0.42, .most_samples = 2, .sample_budget = 1e6});
}

static void fill_solids(LiftRenderer *renderer, Easel *easel, const LiftStage *stage) {
  const LiftScene *scene = stage->scene;
  const LiftView *view = stage->view;
  bool fine = renderer->quality == LIFT_QUALITY_FINE;
  LiftLayerStyle style = {.opacity = 1,
                          .most_samples = fine ? 4 : 2,
                          .sample_budget = fine ? 16e6 : 3e6 / stage->scale};
  GArray *parts = g_array_set_size(renderer->parts, 0);
  lift_cast_add_parts(parts, scene, view);
  lift_layer_fill(&easel->cast, stage, parts, style);

  lift_cast_add_masks(g_array_set_size(parts, 0), scene, view);
  /* The onboard camera may well be inside a user's model. */
  if (!view->bare && !(view->onboard && scene->worn[0].costume))
    lift_parts_add_vehicle(parts, scene);
  if (!view->bare)
    lift_rig_add_parts(parts, scene);
  lift_overlays_add_parts(scene, view, parts);
  style.at_hand = view->onboard;
  lift_layer_fill(&easel->vehicle, stage, parts, style);
}

/* Draws the strokes that have been added, and forgets them. */
static void flush_strokes(LiftRenderer *renderer, const LiftStage *stage) {
  if (renderer->strokes->len == 0)
    return;

  GLuint program = stage->programs[LIFT_PROGRAM_STROKE];
  LiftFrustum frustum = lift_stage_get_lenient_frustum(stage, 0.06);
  glUseProgram(program);
  lift_gl_set_vec2(program, "picture_size", stage->view->width, stage->view->height);
  lift_gl_set_vec2(program, "depth_range", frustum.near, frustum.far);
  lift_gl_set_float(program, "scale", stage->scale);
  glBindVertexArray(renderer->stroke_layout);
  lift_gl_stream(GL_ARRAY_BUFFER, renderer->stroke_buffer, renderer->strokes);
  glDrawArrays(GL_TRIANGLES, 0, (GLsizei)renderer->strokes->len);
  g_array_set_size(renderer->strokes, 0);
}

/* From back to front. Overlays pass behind the vehicle, so that they never hide it. */
static void draw_foreground(LiftRenderer *renderer, const Easel *easel, const LiftStage *stage) {
  const LiftScene *scene = stage->scene;
  LiftStrokes strokes = {stage->view, 0.9 * scene->shape.reach, renderer->strokes};
  if (!stage->has_landscape && !stage->look.mars)
    lift_backdrop_draw_pad(renderer->backdrop, stage);
  lift_layer_draw(&easel->rocks, stage);
  lift_layer_draw(&easel->shadow, stage);
  lift_lights_add_stars(&strokes, &stage->look);
  lift_cast_add_lines(&strokes, scene, &stage->look);
  flush_strokes(renderer, stage);

  lift_layer_draw(&easel->cast, stage);
  lift_layer_draw(&easel->deck_shadow, stage);
  lift_overlays_add_strokes(scene, stage->view, renderer->strokes);
  flush_strokes(renderer, stage);

  lift_layer_draw(&easel->ghosts, stage);
  lift_layer_draw(&easel->vehicle, stage);
  lift_lights_add_glows(&strokes, scene, &stage->look);
  flush_strokes(renderer, stage);
}

void lift_renderer_draw(LiftRenderer *renderer, const LiftScene *scene, const LiftView *view,
                        int scale) {
  const LiftStage stage = {
      .scene = scene,
      .view = view,
      .look = scene->mars ? lift_lighting_on_mars(scene->sun) : lift_lighting_for_sun(scene->sun),
      .scale = scale,
      .programs = renderer->programs,
      .meshes = renderer->meshes,
      .rough_meshes = renderer->rough_meshes,
      .models = renderer->models,
      .model_triangles =
          renderer->quality == LIFT_QUALITY_FINE ? GPU_TRIANGLES : LIFT_FAIR_TRIANGLES,
      .empty_layout = renderer->empty_layout,
      .has_landscape = lift_landscape_is_needed(scene),
      .frustum = lift_landscape_get_frustum(scene, view),
  };
  Easel *easel = choose_easel(renderer, view);
  GLint picture = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &picture);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); /* all shaders premultiply */
  update_meshes(renderer, &scene->shape);
  drop_unworn_models(renderer, scene);

  const LiftGlTarget *backdrop = stage.has_landscape ? draw_landscape(renderer, easel, &stage)
                                                     : draw_field(renderer, easel, &stage);
  fill_rocks(renderer, easel, &stage);
  fill_shadows(renderer, easel, &stage);
  fill_ghosts(renderer, easel, &stage);
  fill_solids(renderer, easel, &stage);
  finish_backdrop(easel, &stage, backdrop, picture);
  draw_foreground(renderer, easel, &stage);
}

void lift_renderer_draw_to_memory(LiftRenderer *renderer, const LiftScene *scene,
                                  const LiftView *view, int scale, guint32 *pixels) {
  LiftGlTarget *offscreen = &choose_easel(renderer, view)->offscreen;
  lift_gl_target_bind(offscreen, (int)view->width * scale, (int)view->height * scale,
                      LIFT_TARGET_COLOR);
  lift_renderer_draw(renderer, scene, view, scale);
  lift_gl_target_read(offscreen, pixels);
}
