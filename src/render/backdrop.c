#include "render/backdrop.h"

#include "render/easing.h"
#include "render/gl.h"
#include "render/noise.h"

struct LiftBackdrop {
  GLuint sky_program, ground_program, pad_program;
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

LiftBackdrop *lift_backdrop_new(GError **error) {
  LiftBackdrop *backdrop = g_new0(LiftBackdrop, 1);
  backdrop->sky_program = lift_gl_program_new("backdrop.vert", "sky.frag", error);
  if (backdrop->sky_program)
    backdrop->ground_program = lift_gl_program_new("backdrop.vert", "ground.frag", error);
  if (backdrop->ground_program)
    backdrop->pad_program = lift_gl_program_new("backdrop.vert", "pad.frag", error);
  if (!backdrop->pad_program) {
    lift_backdrop_free(backdrop);
    return NULL;
  }

  load_noise(backdrop);
  load_cone(backdrop);
  return backdrop;
}

void lift_backdrop_free(LiftBackdrop *backdrop) {
  glDeleteProgram(backdrop->sky_program);
  glDeleteProgram(backdrop->ground_program);
  glDeleteProgram(backdrop->pad_program);
  glDeleteTextures(1, &backdrop->noise);
  lift_gl_mesh_clear(&backdrop->cone);
  g_free(backdrop);
}

static void draw_cone(const LiftBackdrop *backdrop, GLuint program, const LiftView *view,
                      LiftVec3 center, double radius, double height) {
  double far = 2 * (lift_vec3_distance(view->eye, center) + radius);
  LiftFrustum frustum = {0, 0, view->width, view->height, 1e-3 * far, far};
  LiftPlacement placement = {{{radius, 0, 0}, {0, radius, 0}, {0, 0, height}}, center};
  lift_gl_set_clip_matrix(program, lift_view_get_matrix(view, &frustum, &placement));
  lift_gl_mesh_draw(&backdrop->cone);
}

static void draw_sky(const LiftBackdrop *backdrop, const LiftView *view, const LiftLook *look) {
  GLuint program = backdrop->sky_program;
  glUseProgram(program);
  lift_gl_set_color(program, "zenith", look->zenith);
  lift_gl_set_color(program, "haze", look->haze);
  lift_gl_set_color(program, "cloud", look->cloud);
  lift_gl_set_color(program, "hills", look->hills);
  lift_gl_set_float(program, "cloud_cover", look->cloud_cover);
  lift_gl_set_float(program, "hill_height", 0.05 / (1 + view->eye.z / 600));
  draw_cone(backdrop, program, view, view->eye, 1, 1);
}

/* Sets the map from metres around the eye to a texture that is turned, and repeats after `size`
 * metres. Whole repeats are dropped here, while there are still digits to spare. */
static void set_tiling(GLuint program, const char *name, LiftVec3 eye, double size, double angle) {
  LiftMat3 map = {{cos(angle) / size, sin(angle) / size, 0},
                  {-sin(angle) / size, cos(angle) / size, 0},
                  {0, 0, 0}};
  LiftVec3 start = lift_mat3_apply(&map, eye);
  map.z = lift_vec3(remainder(start.x, 1), remainder(start.y, 1), 0);
  lift_gl_set_mat3(program, name, &map);
}

/* One texture look-up serves twice: for blades of grass, and from a height at which those have
 * blurred away, for the lie of the land. */
static void set_detail(GLuint program, LiftVec3 eye) {
  const double handover = 40;
  double grass = 1 - lift_ease(0.3 * handover, handover, eye.z);
  double land = lift_ease(handover, 3 * handover, eye.z);
  set_tiling(program, "to_detail", eye, eye.z < handover ? 1.3 : 2300, 0.5);
  lift_gl_set_vec2(program, "detail_weights", grass, 0.55 * land);
}

static void draw_ground(const LiftBackdrop *backdrop, const LiftView *view, const LiftLook *look,
                        double reach) {
  GLuint program = backdrop->ground_program;
  LiftVec3 eye = view->eye;
  glUseProgram(program);
  lift_gl_set_vec3(program, "eye", eye);
  lift_gl_set_vec2(program, "eye_in_grid", remainder(eye.x, 20), remainder(eye.y, 20));
  lift_gl_set_float(program, "line_width", fmin(0.06 * reach, 0.04));
  set_detail(program, eye);
  set_tiling(program, "to_mottle", eye, 67, 1.9);
  lift_gl_set_color(program, "lush", look->ground);
  lift_gl_set_color(program, "dry", look->dry_ground);
  lift_gl_set_color(program, "haze", look->haze);
  lift_gl_set_color(program, "hills", look->hills);
  /* The air clears with height, or the ground would be lost from a thousand metres up. */
  lift_gl_set_float(program, "visibility", look->visibility + 5 * eye.z);
  lift_gl_set_float(program, "farming", look->farming);
  draw_cone(backdrop, program, view, eye, 1, -1);
}

void lift_backdrop_draw(const LiftBackdrop *backdrop, const LiftView *view, const LiftLook *look,
                        double reach) {
  glBindTexture(GL_TEXTURE_2D, backdrop->noise);
  draw_sky(backdrop, view, look);
  draw_ground(backdrop, view, look, reach);
}

void lift_backdrop_draw_pad(const LiftBackdrop *backdrop, const LiftView *view,
                            const LiftLook *look, double radius) {
  const double margin = 1.25; /* for the soft edge, and so that the cone's eight sides clear it */
  GLuint program = backdrop->pad_program;
  glUseProgram(program);
  lift_gl_set_float(program, "margin", margin);
  lift_gl_set_color(program, "sunlight", look->sunlight);
  lift_gl_set_float(program, "opacity",
                    look->visibility / (look->visibility + lift_vec3_length(view->eye)));
  draw_cone(backdrop, program, view, lift_vec3(0, 0, 0), margin * radius, 0);
}
