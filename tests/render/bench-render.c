/* What the 3D view and its inset cost without a GPU, over terrains of all sizes and flat ground. */
#include "render/camera.h"
#include "render/canvas.h"
#include "render/scenes.h"
#include "support/timing.h"

#include <stdio.h>

enum {
  FRAMES = 61
};

/* Flying east at 17 m/s, 4 m up. */
static double measure_frame(LiftCanvas *canvas, LiftTerrain *terrain, int frame) {
  LiftScene scene = make_hover(lift_vec3(17 * frame / 10.0, 0, 0));
  scene.time = frame / 10.0;
  scene.terrain = terrain;
  scene.has_sea = terrain != NULL;
  scene.sea_level = -5;
  scene.position.z = lift_scene_get_floor(&scene, scene.position) + 4;
  scene.has_gimbal = true;
  scene.field_of_view = 1.2;
  scene.gimbal_attitude = lift_quat_from_euler(lift_vec3(0, 0.2, 0));
  LiftView view = lift_camera_get_view(&(LiftCamera){0}, &scene, 600, 620);
  LiftView inset = lift_camera_get_gimbal_view(&scene, 256, 144);

  double start = lift_timing_used();
  g_free(lift_canvas_draw(canvas, &scene, &view, 1));
  g_free(lift_canvas_draw(canvas, &scene, &inset, 1));
  return lift_timing_used() - start;
}

int main(void) {
  static const int sides[] = {0, 257, 4097};
  g_autoptr(LiftCanvas) canvas = lift_canvas_new(false, LIFT_QUALITY_FAST);
  LiftTerrain *terrains[G_N_ELEMENTS(sides)];
  for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
    terrains[i] = sides[i] ? make_terrain(sides[i], 5, get_rough_height) : NULL;

  /* In turns, so that other work on the machine burdens all alike. */
  double costs[G_N_ELEMENTS(sides)][FRAMES];
  for (int frame = 0; frame < FRAMES; frame++) {
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
      costs[i][frame] = measure_frame(canvas, terrains[i], frame);
  }
  for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
    qsort(costs[i], FRAMES, sizeof(double), lift_timing_compare);
    lift_terrain_unref(terrains[i]);
  }

  printf("%14s %14s %14s %14s\n", "points a side", "CPU, ms", "over flat", "over 257");
  for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
    double median = costs[i][FRAMES / 2];
    printf("%14d %14.1f %14.2f %14.2f\n", sides[i], median, median / costs[0][FRAMES / 2],
           median / costs[1][FRAMES / 2]);
  }
  return 0;
}
