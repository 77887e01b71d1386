#include "render/backdrop.h"

#include "render/easing.h"
#include "render/noise.h"

static const double PAD_REACHES = 1.7;

struct LiftBackdrop {
  GLuint noise;
  LiftGlMesh cone; /* of radius and height 1 over the origin: half of all directions */
};

static void load_noise(LiftBackdrop *backdrop) {
  g_autofree guint8 *texels = lift_noise_new_texels();
  glGenTextures(1, &backdrop->noise);
  glBindTexture(GL_TEXTURE_2D, backdrop->noise);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, LIFT_NOISE_SIZE, LIFT_NOISE_SIZE, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, texels);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  /* On the processor, this filter can take minutes over the pixels at the horizon. */
  if (!lift_gl_is_software() && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic"))
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
}

static void load_cone(LiftBackdrop *backdrop) {
  const LiftPaint unused = {0};
  const LiftRing rings[] = {{0, 1, &unused}, {1, 0, &unused}};
  g_autoptr(LiftGeometry) cone = lift_geometry_new(false);
  lift_geometry_add_lathe(cone, lift_vec3(0, 0, 0), lift_vec3(0, 0, 1), rings, 2, 8);
  lift_gl_mesh_load(&backdrop->cone, cone);
}

LiftBackdrop *lift_backdrop_new(void) {
  LiftBackdrop *backdrop = g_new0(LiftBackdrop, 1);
  load_noise(backdrop);
  load_cone(backdrop);
  return backdrop;
}

void lift_backdrop_free(LiftBackdrop *backdrop) {
  glDeleteTextures(1, &backdrop->noise);
  lift_gl_mesh_clear(&backdrop->cone);
  g_free(backdrop);
}

static void draw_cone(const LiftBackdrop *backdrop, GLuint program, const LiftView *view,
                      LiftVec3 center, double radius, double height) {
  double far = 2 * (lift_vec3_distance(view->eye, center) + radius);
  LiftFrustum frustum = {0, 0, view->width, view->height, 1e-3 * far, far};
  LiftPlacement placement = {{{radius, 0, 0}, {0, radius, 0}, {0, 0, height}}, center};
  lift_gl_set_clip_matrix(program, "to_clip", lift_view_get_matrix(view, &frustum, &placement));
  lift_gl_mesh_draw(&backdrop->cone);
}

void lift_backdrop_draw_sky(const LiftBackdrop *backdrop, const LiftStage *stage) {
  const LiftView *view = stage->view;
  const LiftLighting *look = &stage->look;
  GLuint program = lift_stage_use(stage, look->mars ? LIFT_PROGRAM_MARS_SKY : LIFT_PROGRAM_SKY);
  lift_gl_bind_texture(LIFT_UNIT_NOISE, backdrop->noise);
  lift_gl_set_color(program, "halo", look->halo);
  lift_gl_set_color(program, "cloud", look->cloud);
  lift_gl_set_color(program, "hills", look->hills);
  lift_gl_set_float(program, "cloud_cover", look->cloud_cover);
  /* A landscape has a skyline of its own. */
  lift_gl_set_float(program, "hill_height", 0.05 / (1 + fmax(view->eye.z, 0) / 600));
  lift_gl_set_float(program, "hill_opacity", !stage->has_landscape);
  /* A landscape stops just short of the horizon, so the sky comes down to meet it. */
  LiftVec3 center = {view->eye.x, view->eye.y, view->eye.z - (stage->has_landscape ? 0.004 : 0)};
  draw_cone(backdrop, program, view, center, 1, 1);
}

/* One texture look-up serves twice: for blades of grass, and from a height at which those have
 * blurred away, for the lie of the land. */
static void set_detail(const LiftStage *stage, GLuint program) {
  LiftVec3 eye = stage->view->eye;
  const double handover = 40;
  double grass = 1 - lift_ease(0.3 * handover, handover, eye.z);
  double land = lift_ease(handover, 3 * handover, eye.z);
  lift_stage_set_tiling(stage, program, "to_detail", eye.z < handover ? 1.3 : 2300, 0.5, 0);
  lift_gl_set_vec2(program, "detail_weights", grass, 0.55 * land);
}

void lift_backdrop_draw_ground(const LiftBackdrop *backdrop, const LiftStage *stage) {
  const LiftLighting *look = &stage->look;
  LiftVec3 eye = stage->view->eye;
  GLuint program =
      lift_stage_use(stage, look->mars ? LIFT_PROGRAM_MARS_GROUND : LIFT_PROGRAM_GROUND);
  lift_gl_set_vec3(program, "eye", eye);
  lift_gl_set_vec2(program, "eye_in_grid", remainder(eye.x, 20), remainder(eye.y, 20));
  lift_gl_set_float(program, "line_width", fmin(0.06 * stage->scene->shape.reach, 0.04));
  set_detail(stage, program);
  lift_stage_set_tiling(stage, program, "to_mottle", 67, 1.9, 0);
  lift_gl_set_color(program, "lush", look->ground);
  lift_gl_set_color(program, "dry", look->dry_ground);
  lift_gl_set_color(program, "hills", look->hills);
  draw_cone(backdrop, program, stage->view, eye, 1, -1);
}

void lift_backdrop_draw_pad(const LiftBackdrop *backdrop, const LiftStage *stage) {
  const double margin = 1.25; /* for the soft edge, and so that the cone's eight sides clear it */
  double visibility = stage->look.visibility;
  GLuint program = lift_stage_use(stage, LIFT_PROGRAM_PAD);
  lift_gl_set_float(program, "margin", margin);
  lift_gl_set_float(program, "opacity",
                    visibility / (visibility + lift_vec3_length(stage->view->eye)));
  draw_cone(backdrop, program, stage->view, lift_vec3(0, 0, 0),
            margin * PAD_REACHES * stage->scene->shape.reach, 0);
}
