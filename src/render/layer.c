#include "render/layer.h"

/* Clear pixels around the parts, for the filter to fade into. */
static const double BORDER = 3;

/* By how much of its distance a thing may be under the drawn ground, and still show. A shadow is
 * flat where the ground is not. */
static const double SOLID_LENIENCE = 0.012;
static const double SHADOW_LENIENCE = 0.2;

/* By how much of its distance a shadow may be above the drawn deck, and still fall on it. */
static const double DECK_LENIENCE = 0.3;

static bool is_unseen(const LiftPart *part) {
  return part->role == LIFT_PART_MASK || part->role == LIFT_PART_DECK;
}

static bool is_shadow(const LiftLayer *layer, const LiftPart *part) {
  return layer->style.shadow && !is_unseen(part);
}

static LiftMat3 scale_columns(LiftMat3 m, LiftVec3 scale) {
  return (LiftMat3){lift_vec3_scale(m.x, scale.x), lift_vec3_scale(m.y, scale.y),
                    lift_vec3_scale(m.z, scale.z)};
}

static LiftPlacement place(const LiftLayer *layer, const LiftPart *part) {
  LiftMat3 basis = scale_columns(lift_quat_to_matrix(part->attitude), part->scale);
  if (!is_shadow(layer, part))
    return (LiftPlacement){basis, part->position};

  const LiftMat3 *flatten = &part->shadow.basis;
  return (LiftPlacement){
      {lift_mat3_apply(flatten, basis.x), lift_mat3_apply(flatten, basis.y),
       lift_mat3_apply(flatten, basis.z)},
      lift_placement_apply(&part->shadow, part->position),
  };
}

static const LiftGlMesh *get_mesh(const LiftLayer *layer, const LiftStage *stage,
                                  const LiftPart *part) {
  return &(is_shadow(layer, part) ? stage->rough_meshes : stage->meshes)[part->mesh];
}

static LiftBox get_box(const LiftLayer *layer, const LiftStage *stage, const LiftPart *part) {
  return part->piece.mesh ? part->piece.box : get_mesh(layer, stage, part)->box;
}

/* The covered rectangle */

static const LiftFrustum NOWHERE = {INFINITY, INFINITY, -INFINITY, -INFINITY, INFINITY, 0};

static LiftFrustum unite(LiftFrustum a, LiftFrustum b) {
  return (LiftFrustum){fmin(a.left, b.left),     fmin(a.top, b.top),   fmax(a.right, b.right),
                       fmax(a.bottom, b.bottom), fmin(a.near, b.near), fmax(a.far, b.far)};
}

static void include_point(LiftFrustum *frustum, const LiftView *view, LiftVec3 seen) {
  LiftPoint point = lift_view_project(view, seen);
  *frustum = unite(*frustum, (LiftFrustum){point.x, point.y, point.x, point.y, seen.x, seen.x});
}

/* Includes the twelve edges of a box, as far as they are in front of the eye. */
static void include_box(LiftFrustum *frustum, const LiftStage *stage, LiftBox box,
                        const LiftPlacement *placement) {
  const LiftView *view = stage->view;
  LiftVec3 corners[8];
  for (int i = 0; i < 8; i++)
    corners[i] = lift_view_see(view, lift_placement_apply(placement, lift_box_get_corner(box, i)));

  /* The eye comes as close to a large deck as it does to the vehicle on it. */
  double size = lift_vec3_distance(corners[0], corners[7]);
  double near = CLAMP(0.2 * stage->scene->shape.reach, 2e-4 * size, 0.01 * size);
  for (int i = 0; i < 8; i++) {
    for (int axis = 1; axis < 8; axis *= 2) {
      LiftVec3 from = corners[i];
      LiftVec3 to = corners[i ^ axis];
      if (lift_view_cut_segment(&from, &to, near))
        include_point(frustum, view, from);
    }
  }
}

/* On whole logical pixels, within the picture. It may be empty. */
static LiftFrustum find_frustum(const LiftLayer *layer, const LiftStage *stage,
                                const GArray *parts) {
  const LiftView *view = stage->view;
  LiftFrustum tight = NOWHERE;
  for (guint i = 0; i < parts->len; i++) {
    const LiftPart *part = &g_array_index(parts, LiftPart, i);
    LiftPlacement placement = place(layer, part);
    LiftFrustum own = NOWHERE;
    include_box(&own, stage, get_box(layer, stage, part), &placement);
    if (own.right <= 0 || own.left >= view->width || own.bottom <= 0 || own.top >= view->height)
      continue;
    if (is_unseen(part))
      own = (LiftFrustum){NOWHERE.left,   NOWHERE.top, NOWHERE.right,
                          NOWHERE.bottom, own.near,    own.far};
    tight = unite(tight, own);
  }
  return (LiftFrustum){fmax(floor(tight.left - BORDER), 0),
                       fmax(floor(tight.top - BORDER), 0),
                       fmin(ceil(tight.right + BORDER), view->width),
                       fmin(ceil(tight.bottom + BORDER), view->height),
                       0.9 * tight.near,
                       (1.1 + DECK_LENIENCE) * tight.far};
}

/* Filling */

static int choose_samples(LiftLayerStyle style, double width, double height) {
  if (width <= 0 || height <= 0 || style.opacity == 0)
    return 0;
  GLint largest = 0;
  glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
  double affordable = fmax(sqrt(style.sample_budget / (width * height)), 1);
  return (int)fmin(fmin(affordable, style.most_samples), largest / fmax(width, height));
}

/* Clearing costs by the size of the target, so that follows the need, but not at every frame. */
static int choose_side(int present, int needed) {
  const int step = 64;
  bool serves = needed <= present && present < needed + 2 * step;
  return serves ? present : (needed + step - 1) / step * step;
}

static void begin(LiftLayer *layer, int width, int height) {
  LiftGlTarget *target = &layer->target;
  /* A shadow on the ground is the same in any order, and so needs no depth. */
  lift_gl_target_bind(
      target, choose_side(target->width, width), choose_side(target->height, height),
      layer->style.shadow && !layer->style.on_deck ? LIFT_TARGET_COLOR : LIFT_TARGET_DEPTH);
  glViewport(0, 0, width, height);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static double find_lowest(LiftBox box, const LiftPlacement *placement) {
  const LiftMat3 *basis = &placement->basis;
  int corner = (basis->x.z <= 0) + 2 * (basis->y.z <= 0) + 4 * (basis->z.z <= 0);
  return lift_placement_apply(placement, lift_box_get_corner(box, corner)).z;
}

/* The cheapest that will do. */
static LiftProgramId choose_program(const LiftLayer *layer, const LiftStage *stage,
                                    const LiftPart *part) {
  bool is_model = part->piece.mesh != NULL;
  LiftProgramId plain = is_model ? LIFT_PROGRAM_MODEL : LIFT_PROGRAM_SOLID;
  if (!stage->has_landscape || is_unseen(part))
    return plain;
  LiftPlacement placement = place(layer, part);
  if (!layer->style.shadow &&
      find_lowest(get_box(layer, stage, part), &placement) < lift_scene_get_sea(stage->scene))
    return is_model ? LIFT_PROGRAM_MODEL_IN_WATER : LIFT_PROGRAM_SOLID_IN_WATER;
  if (layer->style.at_hand)
    return plain;
  return is_model ? LIFT_PROGRAM_MODEL_IN_LANDSCAPE : LIFT_PROGRAM_SOLID_IN_LANDSCAPE;
}

static void use_program(const LiftStage *stage, LiftProgramId id) {
  GLuint program = lift_stage_use(stage, id);
  bool is_wet = id == LIFT_PROGRAM_SOLID_IN_WATER || id == LIFT_PROGRAM_MODEL_IN_WATER;
  double sea = is_wet ? lift_scene_get_sea(stage->scene) : -INFINITY;
  lift_gl_set_color(program, "groundlight", stage->look.dry_ground);
  lift_stage_set_ripples(stage, program);
  lift_gl_set_float(program, "sea", fmax(sea - stage->view->eye.z, -1e9));
}

/* No more triangles than the model has pixels. */
static int choose_level(const LiftLayer *layer, const LiftStage *stage, const LiftPart *part) {
  const LiftMesh *mesh = part->piece.mesh;
  LiftPlacement placement = place(layer, part);
  LiftVec3 middle = lift_placement_apply(&placement, lift_box_get_middle(mesh->box));
  double across = lift_box_get_diagonal(mesh->box) * part->scale.x * stage->view->focal_length *
                  stage->scale / lift_vec3_distance(middle, stage->view->eye);
  double most = (double)stage->model_triangles / (is_shadow(layer, part) ? 5 : 1);
  return lift_mesh_choose_level(mesh, (size_t)fmin(across * across, most));
}

static void draw_piece(const LiftLayer *layer, const LiftStage *stage, const LiftPart *part,
                       GLuint program) {
  bool is_translucent = part->role == LIFT_PART_TRANSLUCENT;
  lift_gl_set_float(program, "highlight", part->highlight);
  glDisable(GL_CULL_FACE);
  lift_gl_models_draw(stage->models, &part->piece, choose_level(layer, stage, part), is_translucent,
                      program);
  if (!is_translucent)
    glEnable(GL_CULL_FACE);
}

static void draw_part(const LiftLayer *layer, const LiftStage *stage, const LiftPart *part,
                      GLuint program) {
  const LiftView *view = stage->view;
  LiftFrustum lenient =
      lift_stage_get_lenient_frustum(stage, layer->style.shadow ? SHADOW_LENIENCE : SOLID_LENIENCE);
  LiftPlacement placement = place(layer, part);
  LiftVec3 scale = part->scale;
  LiftMat3 normals = scale_columns(lift_quat_to_matrix(part->attitude),
                                   lift_vec3(1 / scale.x, 1 / scale.y, 1 / scale.z));

  LiftFrustum frustum = layer->frustum;
  if (layer->style.on_deck && is_shadow(layer, part)) {
    frustum.near /= 1 + DECK_LENIENCE;
    frustum.far /= 1 + DECK_LENIENCE;
  }

  lift_gl_set_clip_matrix(program, "to_clip", lift_view_get_matrix(view, &frustum, &placement));
  lift_gl_set_clip_matrix(program, "to_depths", lift_view_get_matrix(view, &lenient, &placement));
  lift_gl_set_mat3(program, "to_world", &placement.basis);
  lift_gl_set_mat3(program, "normal_to_world", &normals);
  lift_gl_set_vec3(program, "origin", lift_vec3_sub(placement.origin, view->eye));
  lift_gl_set_color(program, "accent", part->accent);
  lift_gl_set_float(program, "opacity", part->opacity);
  glFrontFace(scale.x * scale.y * scale.z < 0 ? GL_CW : GL_CCW);
  if (part->piece.mesh)
    draw_piece(layer, stage, part, program);
  else
    lift_gl_mesh_draw(get_mesh(layer, stage, part));
}

static void draw_parts(const LiftLayer *layer, const LiftStage *stage, const GArray *parts,
                       LiftPartRole role) {
  LiftProgramId in_use = LIFT_PROGRAM_COUNT;
  for (guint i = 0; i < parts->len; i++) {
    const LiftPart *part = &g_array_index(parts, LiftPart, i);
    if (part->role != role)
      continue;
    LiftProgramId id = choose_program(layer, stage, part);
    if (id != in_use)
      use_program(stage, id);
    in_use = id;
    draw_part(layer, stage, part, stage->programs[id]);
  }
}

static void draw_seen_parts(const LiftLayer *layer, const LiftStage *stage, const GArray *parts) {
  draw_parts(layer, stage, parts, LIFT_PART_OPAQUE);
  glEnable(GL_BLEND);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  draw_parts(layer, stage, parts, LIFT_PART_TRANSLUCENT);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
}

/* Shadows are kept where the deck is nearer than they are, and wiped where a mask is nearer still.
 */
static void draw_on_deck(const LiftLayer *layer, const LiftStage *stage, const GArray *parts) {
  draw_parts(layer, stage, parts, LIFT_PART_DECK);
  glDepthFunc(GL_GREATER);
  glDepthMask(GL_FALSE);
  draw_seen_parts(layer, stage, parts);
  glDepthFunc(GL_LESS);
  draw_parts(layer, stage, parts, LIFT_PART_MASK);
}

void lift_layer_fill(LiftLayer *layer, const LiftStage *stage, const GArray *parts,
                     LiftLayerStyle style) {
  layer->style = style;
  layer->frustum = find_frustum(layer, stage, parts);
  double width = (layer->frustum.right - layer->frustum.left) * stage->scale;
  double height = (layer->frustum.bottom - layer->frustum.top) * stage->scale;
  layer->samples = choose_samples(style, width, height);
  if (layer->samples == 0)
    return;

  begin(layer, (int)width * layer->samples, (int)height * layer->samples);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  if (style.on_deck) {
    draw_on_deck(layer, stage, parts);
  } else {
    draw_parts(layer, stage, parts, LIFT_PART_MASK);
    draw_seen_parts(layer, stage, parts);
  }
  glEnable(GL_BLEND);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_TRUE);
  glDisable(GL_DEPTH_TEST);
}

/* Laying over the picture */

static void draw_rectangle(const LiftStage *stage, const LiftGlTarget *target) {
  glBindTexture(GL_TEXTURE_2D, target->texture);
  glBindVertexArray(stage->empty_layout);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void lift_layer_stretch(const LiftStage *stage, const LiftGlTarget *target) {
  GLuint program = stage->programs[LIFT_PROGRAM_COPY];
  glUseProgram(program);
  lift_gl_set_vec2(program, "corner", 0, 0);
  lift_gl_set_vec2(program, "size", 1, 1);
  lift_gl_set_vec2(program, "filled", 1, 1);
  draw_rectangle(stage, target);
}

void lift_layer_draw(const LiftLayer *layer, const LiftStage *stage) {
  if (layer->samples == 0)
    return;

  const LiftView *view = stage->view;
  const LiftGlTarget *target = &layer->target;
  const LiftFrustum *frustum = &layer->frustum;
  double width = frustum->right - frustum->left;
  double height = frustum->bottom - frustum->top;
  double texels = stage->scale * layer->samples;
  /* Four bilinear taps at this distance weigh all samples of a pixel equally. */
  double spread = layer->style.shadow ? 0.65 * texels : (layer->samples - 1) / 3.0;

  /* One bilinear tap is enough for two samples a side. */
  bool plain = !layer->style.shadow && layer->style.opacity == 1 && layer->samples <= 2;
  GLuint program = stage->programs[plain ? LIFT_PROGRAM_COPY : LIFT_PROGRAM_LAYER];
  glUseProgram(program);
  lift_gl_set_vec2(program, "corner", frustum->left / view->width,
                   1 - frustum->bottom / view->height);
  lift_gl_set_vec2(program, "size", width / view->width, height / view->height);
  lift_gl_set_vec2(program, "filled", width * texels / target->width,
                   height * texels / target->height);
  lift_gl_set_vec2(program, "spread", spread / target->width, spread / target->height);
  lift_gl_set_float(program, "brightness", layer->style.shadow ? 0 : 1);
  lift_gl_set_float(program, "opacity", layer->style.opacity);
  draw_rectangle(stage, target);
}

void lift_layer_clear(LiftLayer *layer) {
  lift_gl_target_clear(&layer->target);
  *layer = (LiftLayer){0};
}
