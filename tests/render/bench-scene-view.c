/* The processor time that a frame of the 3D pane costs, in all threads, from the scene to the
 * window's pixels, and the time that passes meanwhile. Arguments: width and height. */
#include "app/scene-view.h"
#include "render/scenes.h"

#include <adwaita.h>

enum {
  FRAMES = 150
};

static double get_processor_time(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static int compare_costs(const void *a, const void *b) {
  double difference = *(const double *)a - *(const double *)b;
  return (difference > 0) - (difference < 0);
}

static void note_time(gint64 *time) {
  *time = g_get_monotonic_time();
}

/* Returns the milliseconds for which the frame held up the main thread. */
static double show(LiftSceneView *view, const LiftScene *scene) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(view));
  gint64 start = 0;
  gint64 end = 0;
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(note_time), &start);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_time), &end);
  lift_scene_view_set_scene(view, scene);
  while (end == 0)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handlers_disconnect_by_data(clock, &start);
  g_signal_handlers_disconnect_by_data(clock, &end);
  return 1e-3 * (double)(end - start);
}

static void measure(const char *name, LiftCameraMode mode, int rotors, int width, int height) {
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, NULL);
  LiftSceneView *view = g_object_new(LIFT_TYPE_SCENE_VIEW, NULL);
  lift_scene_view_set_camera(view, mode);
  gtk_window_set_child(window, GTK_WIDGET(view));
  gtk_window_set_default_size(window, width, height);
  gtk_window_present(window);

  double costs[FRAMES];
  double waits[FRAMES];
  for (int frame = 0; frame < FRAMES; frame++) {
    LiftScene scene = make_circuit(frame / 30.0);
    scene.shape = make_shape(rotors, 0.22);
    double start = get_processor_time();
    waits[frame] = show(view, &scene);
    costs[frame] = 1e3 * (get_processor_time() - start);
  }
  qsort(costs, FRAMES, sizeof *costs, compare_costs);
  qsort(waits, FRAMES, sizeof *waits, compare_costs);
  g_print("%-20s %9.1f %9.1f\n", name, costs[FRAMES / 2], waits[FRAMES / 2]);
  gtk_window_destroy(window);
}

int main(int argc, char **argv) {
  int width = argc == 3 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 560;
  int height = argc == 3 ? (int)g_ascii_strtoll(argv[2], NULL, 10) : 620;
  adw_init();
  lift_scene_view_prepare_display(gdk_display_get_default());

  g_print("%d x %d pixels, every overlay; medians in ms a frame\n", width, height);
  g_print("%-20s %9s %9s\n", "", "processor", "elapsed");
  measure("follow", LIFT_CAMERA_FOLLOW, 4, width, height);
  measure("observer", LIFT_CAMERA_OBSERVER, 4, width, height);
  measure("top", LIFT_CAMERA_TOP, 4, width, height);
  measure("onboard", LIFT_CAMERA_ONBOARD, 4, width, height);
  measure("follow, 8 rotors", LIFT_CAMERA_FOLLOW, 8, width, height);
  measure("follow, 32 rotors", LIFT_CAMERA_FOLLOW, 32, width, height);
  return 0;
}
