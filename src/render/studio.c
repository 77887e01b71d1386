#include "render/studio.h"

#include "render/costumes.h"
#include "render/layer.h"

struct LiftStudio {
  bool is_software;
  GLuint programs[LIFT_PROGRAM_COUNT];
  GLuint empty_layout;
  LiftGlModels *models;
  LiftLayer layer;
  LiftGlTarget picture;
  LiftScene scene; /* blank, for the stage */
};

LiftStudio *lift_studio_new(GError **error) {
  static const LiftProgramId needed[] = {LIFT_PROGRAM_MODEL, LIFT_PROGRAM_LAYER, LIFT_PROGRAM_COPY};
  if (!lift_gl_check_version(error))
    return NULL;
  g_autoptr(LiftStudio) studio = g_new0(LiftStudio, 1);
  studio->is_software = lift_gl_is_software();
  studio->models = lift_gl_models_new();
  glGenVertexArrays(1, &studio->empty_layout);
  for (size_t i = 0; i < G_N_ELEMENTS(needed); i++)
    if (!lift_stage_load_program(studio->programs, needed[i], error))
      return NULL;
  return g_steal_pointer(&studio);
}

void lift_studio_free(LiftStudio *studio) {
  glUseProgram(0);
  for (int id = 0; id < LIFT_PROGRAM_COUNT; id++)
    glDeleteProgram(studio->programs[id]);
  glDeleteVertexArrays(1, &studio->empty_layout);
  lift_gl_models_free(studio->models);
  lift_layer_clear(&studio->layer);
  lift_gl_target_clear(&studio->picture);
  g_free(studio);
}

/* White light over the viewer's left shoulder, so that whatever is looked at is lit. */
static LiftLighting light_from_eye(const LiftView *view) {
  LiftVec3 light = lift_mat3_apply(&view->axes, lift_vec3_unit(lift_vec3(-0.7, 0.45, 0.6)));
  return (LiftLighting){.sun = light,
                        .light = light,
                        .sunlight = {1, 1, 1},
                        .skylight = {0.75, 0.77, 0.8},
                        .dry_ground = {0.5, 0.5, 0.5},
                        .visibility = 1e9};
}

void lift_studio_draw(LiftStudio *studio, const LiftSitting *sitting, const LiftView *view,
                      int scale, guint32 *pixels) {
  g_autoptr(LiftCut) cut = lift_pose_cut(sitting->pose, sitting->marks);
  g_autofree LiftMotion *motions = lift_pose_dup_motions(sitting->pose);
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(LiftPart));
  for (guint i = 0; i < cut->pieces->len; i++) {
    const LiftPiece *piece = &g_array_index(cut->pieces, LiftPiece, i);
    LiftPart part = {.accent = sitting->highlight,
                     .highlight = sitting->marks[piece->sample] ? 0.65 : 0,
                     .opacity = 1};
    lift_costumes_add_piece(
        parts, part, piece, sitting->scale,
        lift_motion_after(sitting->seat,
                          lift_motion_scale(motions[piece->sample], sitting->scale)));
  }

  bool spares = studio->is_software && sitting->hurried;
  const LiftStage stage = {
      .scene = &studio->scene,
      .view = view,
      .look = light_from_eye(view),
      .scale = scale,
      .programs = studio->programs,
      .models = studio->models,
      .model_triangles = !studio->is_software ? LIFT_MAX_TRIANGLES
                         : spares             ? LIFT_FAIR_TRIANGLES
                                              : LIFT_FINE_TRIANGLES,
      .empty_layout = studio->empty_layout,
      .frustum = {0, 0, view->width, view->height, 1, 2}, /* of no use without a landscape */
  };
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  lift_gl_models_keep(studio->models, &sitting->pose->model->mesh, 1);
  lift_layer_fill(&studio->layer, &stage, parts,
                  (LiftLayerStyle){.opacity = 1,
                                   .most_samples = spares                ? 1
                                                   : studio->is_software ? 2
                                                                         : 4,
                                   .sample_budget = studio->is_software ? 4e6 : 16e6});

  lift_gl_target_bind(&studio->picture, (int)view->width * scale, (int)view->height * scale,
                      LIFT_TARGET_COLOR);
  glViewport(0, 0, studio->picture.width, studio->picture.height);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  lift_layer_draw(&studio->layer, &stage);
  lift_gl_target_read(&studio->picture, pixels);
}
