#include "render/renderer.h"

#include "base/error.h"
#include "render/backdrop.h"
#include "render/layer.h"
#include "render/overlays.h"
#include "render/strokes.h"

#include <glib/gi18n-lib.h>

static const double PAD_REACHES = 1.7;

struct LiftRenderer {
  LiftQuality quality;
  GLuint solid_program, layer_program, copy_program, stroke_program;
  GLuint empty_layout;
  GLuint stroke_layout, stroke_buffer;
  LiftBackdrop *backdrop;
  LiftGlTarget coarse_backdrop, offscreen;
  LiftLayer shadow, vehicle;

  LiftShape shape; /* that the meshes were built for */
  LiftGlMesh meshes[LIFT_MESH_COUNT], rough_meshes[LIFT_MESH_COUNT];

  /* Refilled for each picture. */
  GArray *parts;   /* LiftPart */
  GArray *strokes; /* LiftStrokeVertex */
};

bool lift_renderer_is_software(void) {
  return lift_gl_is_software();
}

static gboolean check_version(GError **error) {
  return epoxy_gl_version() >= (epoxy_is_desktop_gl() ? 32 : 30) ||
         lift_fail(error, LIFT_ERROR_FAILED, _("The graphics driver offers only version “%s”."),
                   (const char *)glGetString(GL_VERSION));
}

static gboolean load_programs(LiftRenderer *renderer, GError **error) {
  renderer->solid_program = lift_gl_program_new("solid.vert", "solid.frag", error);
  if (renderer->solid_program)
    renderer->layer_program = lift_gl_program_new("layer.vert", "layer.frag", error);
  if (renderer->layer_program)
    renderer->copy_program = lift_gl_program_new("layer.vert", "copy.frag", error);
  if (renderer->copy_program)
    renderer->stroke_program = lift_gl_program_new("stroke.vert", "stroke.frag", error);
  if (renderer->stroke_program)
    renderer->backdrop = lift_backdrop_new(error);
  return renderer->backdrop != NULL;
}

static void prepare_strokes(LiftRenderer *renderer) {
  glGenVertexArrays(1, &renderer->stroke_layout);
  glGenBuffers(1, &renderer->stroke_buffer);
  glBindVertexArray(renderer->stroke_layout);
  glBindBuffer(GL_ARRAY_BUFFER, renderer->stroke_buffer);
  size_t stride = sizeof(LiftStrokeVertex);
  lift_gl_feed(LIFT_ATTRIBUTE_POSITION, 2, stride, offsetof(LiftStrokeVertex, position));
  lift_gl_feed(LIFT_ATTRIBUTE_OFFSET, 3, stride, offsetof(LiftStrokeVertex, offset));
  lift_gl_feed(LIFT_ATTRIBUTE_COLOR, 4, stride, offsetof(LiftStrokeVertex, color));
}

LiftRenderer *lift_renderer_new(LiftQuality quality, GError **error) {
  if (!check_version(error))
    return NULL;

  g_autoptr(LiftRenderer) renderer = g_new0(LiftRenderer, 1);
  renderer->quality = quality;
  renderer->parts = g_array_new(FALSE, FALSE, sizeof(LiftPart));
  renderer->strokes = g_array_new(FALSE, FALSE, sizeof(LiftStrokeVertex));
  if (!load_programs(renderer, error))
    return NULL;
  prepare_strokes(renderer);
  glGenVertexArrays(1, &renderer->empty_layout);
  return g_steal_pointer(&renderer);
}

void lift_renderer_free(LiftRenderer *renderer) {
  glUseProgram(0);
  glDeleteProgram(renderer->solid_program);
  glDeleteProgram(renderer->layer_program);
  glDeleteProgram(renderer->copy_program);
  glDeleteProgram(renderer->stroke_program);
  glDeleteVertexArrays(1, &renderer->empty_layout);
  glDeleteVertexArrays(1, &renderer->stroke_layout);
  glDeleteBuffers(1, &renderer->stroke_buffer);
  g_clear_pointer(&renderer->backdrop, lift_backdrop_free);
  lift_gl_target_clear(&renderer->coarse_backdrop);
  lift_gl_target_clear(&renderer->offscreen);
  lift_layer_clear(&renderer->shadow);
  lift_layer_clear(&renderer->vehicle);
  for (int mesh = 0; mesh < LIFT_MESH_COUNT; mesh++) {
    lift_gl_mesh_clear(&renderer->meshes[mesh]);
    lift_gl_mesh_clear(&renderer->rough_meshes[mesh]);
  }
  g_array_unref(renderer->parts);
  g_array_unref(renderer->strokes);
  g_free(renderer);
}

static void update_meshes(LiftRenderer *renderer, const LiftShape *shape) {
  if (renderer->meshes[0].layout && lift_scene_shapes_equal(shape, &renderer->shape))
    return;
  renderer->shape = *shape;
  for (LiftMeshId mesh = 0; mesh < LIFT_MESH_COUNT; mesh++) {
    g_autoptr(LiftGeometry) geometry = lift_parts_build_mesh(mesh, shape, false);
    g_autoptr(LiftGeometry) rough = lift_parts_build_mesh(mesh, shape, true);
    lift_gl_mesh_load(&renderer->meshes[mesh], geometry);
    lift_gl_mesh_load(&renderer->rough_meshes[mesh], rough);
  }
}

static void fill_layers(LiftRenderer *renderer, const LiftStage *stage, const LiftScene *scene) {
  bool fine = renderer->quality == LIFT_QUALITY_FINE;
  double height = fmax(scene->position.z / scene->shape.reach, 0);
  LiftLayerStyle shadow = {.shadow = true,
                           .opacity = 0.3 + 0.2 / (1 + height / 20),
                           .most_samples = 2,
                           .sample_budget = fine ? 4e6 : 1e5};
  LiftLayerStyle solid = {.opacity = 1,
                          .most_samples = fine ? 4 : 2,
                          .sample_budget = fine ? 16e6 : 3e6 / stage->scale};

  g_array_set_size(renderer->parts, 0);
  lift_parts_add_vehicle(renderer->parts, scene);
  lift_layer_fill(&renderer->shadow, stage, renderer->parts, shadow);
  lift_overlays_add_parts(scene, stage->view, renderer->parts);
  lift_layer_fill(&renderer->vehicle, stage, renderer->parts, solid);
}

/* Leaves the picture bound. Sky and ground are most of its pixels and have few hard edges, so
 * without a GPU they are drawn at half the logical size and stretched. */
static void draw_backdrop(LiftRenderer *renderer, const LiftStage *stage, GLuint picture) {
  double reach = renderer->shape.reach;
  int width = (int)stage->view->width;
  int height = (int)stage->view->height;
  LiftGlTarget *coarse = &renderer->coarse_backdrop;
  glDisable(GL_BLEND);
  if (renderer->quality == LIFT_QUALITY_FAST) {
    lift_gl_target_bind(coarse, (width + 1) / 2, (height + 1) / 2, false);
    glViewport(0, 0, coarse->width, coarse->height);
    lift_backdrop_draw(renderer->backdrop, stage->view, stage->look, reach);
  }

  glBindFramebuffer(GL_FRAMEBUFFER, picture);
  glViewport(0, 0, width * stage->scale, height * stage->scale);
  if (renderer->quality == LIFT_QUALITY_FAST)
    lift_stage_stretch(stage, coarse);
  else
    lift_backdrop_draw(renderer->backdrop, stage->view, stage->look, reach);
  glEnable(GL_BLEND);
}

static void draw_strokes(LiftRenderer *renderer, const LiftStage *stage, const LiftScene *scene) {
  GArray *strokes = g_array_set_size(renderer->strokes, 0);
  lift_overlays_add_strokes(scene, stage->view, strokes);
  if (strokes->len == 0)
    return;

  GLuint program = renderer->stroke_program;
  glUseProgram(program);
  lift_gl_set_vec2(program, "picture_size", stage->view->width, stage->view->height);
  lift_gl_set_float(program, "scale", stage->scale);
  glBindVertexArray(renderer->stroke_layout);
  glBindBuffer(GL_ARRAY_BUFFER, renderer->stroke_buffer);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(strokes->len * sizeof(LiftStrokeVertex)),
               strokes->data, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, (GLsizei)strokes->len);
}

void lift_renderer_draw(LiftRenderer *renderer, const LiftScene *scene, const LiftView *view,
                        int scale) {
  const LiftStage stage = {
      .view = view,
      .look = lift_look_get_daylight(),
      .scale = scale,
      .meshes = renderer->meshes,
      .rough_meshes = renderer->rough_meshes,
      .solid_program = renderer->solid_program,
      .layer_program = renderer->layer_program,
      .copy_program = renderer->copy_program,
      .empty_layout = renderer->empty_layout,
  };
  GLint picture = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &picture);
  glDisable(GL_DEPTH_TEST);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); /* all shaders premultiply */

  update_meshes(renderer, &scene->shape);
  fill_layers(renderer, &stage, scene);

  /* From back to front. Strokes pass behind the vehicle, so that they never hide it. */
  draw_backdrop(renderer, &stage, picture);
  lift_backdrop_draw_pad(renderer->backdrop, view, stage.look, PAD_REACHES * scene->shape.reach);
  lift_layer_draw(&renderer->shadow, &stage);
  draw_strokes(renderer, &stage, scene);
  lift_layer_draw(&renderer->vehicle, &stage);
}

void lift_renderer_draw_to_memory(LiftRenderer *renderer, const LiftScene *scene,
                                  const LiftView *view, int scale, guint32 *pixels) {
  lift_gl_target_bind(&renderer->offscreen, (int)view->width * scale, (int)view->height * scale,
                      false);
  lift_renderer_draw(renderer, scene, view, scale);
  lift_gl_target_read(&renderer->offscreen, pixels);
}
