#include "app/capture.h"
#include "app/recorder.h"
#include "base/error.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/movie.h"
#include "support/room.h"

#include <epoxy/gl.h>
#include <glib/gstdio.h>
#include <math.h>

enum {
  RATE = 30,
  COUNTER_BITS = 8,
  BIT_SIDE = 24,
  FEW_LEVELS = 6,
};

/* A window with a red header bar and a blue background, which holds a counter in binary, a GL area
 * that is green once the count is odd, a label and a slider. */
typedef struct {
  GtkWindow *window;
  GtkWidget *header, *counter, *gl_area, *label, *slider, *gap;
  int count, painted_count;

  LiftRecorder *recorder;
  GString *events;
  char *finished_path;
  GError *finished_error;
  char *warning; /* the last */
  gint64 paint_time;
} Bench;

static void draw_counter(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo,
                         G_GNUC_UNUSED int width, int height, gpointer data) {
  Bench *bench = data;
  for (int bit = 0; bit < COUNTER_BITS; bit++) {
    int level = bench->count >> bit & 1;
    cairo_set_source_rgb(cairo, level, level, level);
    cairo_rectangle(cairo, bit * BIT_SIDE, 0, BIT_SIDE, height);
    cairo_fill(cairo);
  }
  if (bench->painted_count != bench->count)
    bench->paint_time = g_get_monotonic_time();
  bench->painted_count = bench->count;
}

static gboolean draw_gl(Bench *bench) {
  glClearColor(0, (float)(bench->count % 2), 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  return TRUE;
}

static void note_state(Bench *bench) {
  static const char *const names[] = {"idle", "counting", "recording", "paused", "finishing"};
  LiftRecorderState state;
  g_object_get(bench->recorder, "state", &state, NULL);
  g_string_append_printf(bench->events, "%s ", names[state]);
}

static void note_warning(Bench *bench, const char *message) {
  g_free(bench->warning);
  bench->warning = g_strdup(message);
}

static void note_finish(G_GNUC_UNUSED LiftRecorder *recorder, const char *path, const GError *error,
                        Bench *bench) {
  g_assert_true(g_main_context_is_owner(NULL));
  g_string_append(bench->events, "finished");
  bench->finished_path = g_strdup(path);
  bench->finished_error = error ? g_error_copy(error) : NULL;
}

static GtkWidget *add(GtkWidget *box, GtkWidget *child) {
  gtk_widget_set_size_request(child, COUNTER_BITS * BIT_SIDE, BIT_SIDE);
  gtk_box_append(GTK_BOX(box), child);
  return child;
}

static void add_style(void) {
  g_assert_true(g_file_set_contents(
      "style.css", "window { background: #00f; } headerbar { background: #f00; }", -1, NULL));
  g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
  gtk_css_provider_load_from_path(style, "style.css");
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                             GTK_STYLE_PROVIDER_PRIORITY_USER);
  g_assert_no_errno(g_unlink("style.css"));
}

static Bench *bench_new(void) {
  gtk_init();
  add_style();
  Bench *bench = g_new0(Bench, 1);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  bench->counter = add(box, gtk_drawing_area_new());
  bench->gl_area = add(box, gtk_gl_area_new());
  bench->gap = add(box, gtk_label_new(NULL));
  bench->label = add(box, gtk_label_new("Rotor 1"));
  bench->slider = add(box, gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 10, 1));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bench->counter), draw_counter, bench, NULL);
  g_signal_connect_swapped(bench->gl_area, "render", G_CALLBACK(draw_gl), bench);

  bench->header = gtk_header_bar_new();
  gtk_header_bar_set_show_title_buttons(GTK_HEADER_BAR(bench->header), FALSE);
  bench->window = g_object_new(GTK_TYPE_WINDOW, "title", "", "titlebar", bench->header, "child",
                               box, "default-width", 321, "default-height", 241, NULL);

  bench->events = g_string_new(NULL);
  bench->recorder = lift_recorder_new();
  g_signal_connect_swapped(bench->recorder, "warning", G_CALLBACK(note_warning), bench);
  g_signal_connect_swapped(bench->recorder, "notify::state", G_CALLBACK(note_state), bench);
  g_signal_connect(bench->recorder, "finished", G_CALLBACK(note_finish), bench);
  return bench;
}

static void bench_free(Bench *bench) {
  g_clear_pointer(&bench->window, gtk_window_destroy);
  g_clear_object(&bench->recorder);
  g_string_free(bench->events, TRUE);
  g_free(bench->finished_path);
  g_free(bench->warning);
  g_clear_error(&bench->finished_error);
  g_free(bench);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_free)

#define wait_until(condition) \
  while (!(condition))        \
  g_main_context_iteration(NULL, TRUE)

static void count_up(Bench *bench) {
  bench->count++;
  gtk_widget_queue_draw(bench->counter);
  gtk_widget_queue_draw(bench->gl_area);
  wait_until(bench->painted_count == bench->count);
}

static gboolean try_to_start(Bench *bench, const char *path, GError **error) {
  LiftRecordRequest request = {GTK_WIDGET(bench->window), path, lift_video_format_get("mp4"),
                               .shows_pointer = true};
  return lift_recorder_start(bench->recorder, &request, error);
}

static void start(Bench *bench, const char *path) {
  g_autoptr(GError) error = NULL;
  try_to_start(bench, path, &error);
  g_assert_no_error(error);
  gtk_window_present(bench->window);
  LiftTally tally = {0};
  wait_until(
      (tally = lift_recorder_get_tally(bench->recorder), tally.frame_count > tally.repeat_count));
}

static void stop(Bench *bench) {
  lift_recorder_stop(bench->recorder);
  wait_until(bench->finished_path);
}

/* Waits until the file has grown past this moment. */
static void wait_for_file(Bench *bench, const char *partial_path) {
  double seconds = lift_recorder_get_tally(bench->recorder).seconds;
  wait_until(lift_movie_count_fragments(partial_path) > seconds + 0.5);
}

/* Where a point of a widget, `x` from its left and halfway down, is in the video. */
static GdkRectangle locate(const Bench *bench, GtkWidget *widget, int x) {
  GtkWidget *window = GTK_WIDGET(bench->window);
  graphene_rect_t inner, outer;
  g_assert_true(gtk_widget_compute_bounds(widget, window, &inner));
  g_assert_true(gtk_widget_compute_bounds(window, window, &outer));
  graphene_rect_offset(&inner, -outer.origin.x, -outer.origin.y);
  int scale = gtk_widget_get_scale_factor(window);
  return (GdkRectangle){.x = scale * ((int)inner.origin.x + x),
                        .y = scale * (int)(inner.origin.y + inner.size.height / 2)};
}

static void assert_color(const Bench *bench, GtkWidget *widget, LiftMovie *movie, int frame,
                         guint32 color) {
  GdkRectangle point = locate(bench, widget, BIT_SIDE);
  g_assert_cmpint(lift_movie_compare_pixel(movie, frame, point.x, point.y, color), <=, FEW_LEVELS);
}

static int read_counter(const Bench *bench, LiftMovie *movie, int frame) {
  int count = 0;
  for (int bit = 0; bit < COUNTER_BITS; bit++) {
    GdkRectangle point = locate(bench, bench->counter, bit * BIT_SIDE + BIT_SIDE / 2);
    count |= (lift_movie_get_pixel(movie, frame, point.x, point.y)[1] > 128) << bit;
  }
  return count;
}

static void assert_shows_window(const Bench *bench, LiftMovie *movie) {
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  GtkWidget *window = GTK_WIDGET(bench->window);
  graphene_rect_t bounds;
  g_assert_true(gtk_widget_compute_bounds(window, window, &bounds));
  float scale = (float)gtk_widget_get_scale_factor(window);
  g_assert_cmpint(info->width, ==, 2 * lroundf(bounds.size.width * scale / 2));
  g_assert_cmpint(info->height, ==, 2 * lroundf(bounds.size.height * scale / 2));

  int previous = 0;
  g_assert_cmpint(read_counter(bench, movie, 0), ==, 0);
  for (int frame = 0; frame < info->frame_count; frame++) {
    int count = read_counter(bench, movie, frame);
    g_assert_cmpint(count, >=, previous);
    assert_color(bench, bench->gl_area, movie, frame, count % 2 ? 0x00ff00 : 0x000000);
    assert_color(bench, bench->header, movie, frame, 0xff0000);
    assert_color(bench, bench->gap, movie, frame, 0x0000ff);
    previous = count;
  }
  g_assert_cmpint(previous, ==, bench->count); /* and not the repaint before the last */
}

static void assert_lasts_as_long(const Bench *bench, LiftMovie *movie) {
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  g_assert_cmpfloat(info->rate, ==, RATE);
  g_assert_cmpfloat_with_epsilon(info->duration, lift_recorder_get_tally(bench->recorder).seconds,
                                 1.001 / RATE);
}

/* GTK reads its environment once, so every test has a process of its own. Returns whether this is
 * that process. */
static gboolean run_under(const char *renderer, const char *scale) {
  if (g_test_subprocess())
    return TRUE;
  g_setenv("GSK_RENDERER", renderer, TRUE);
  g_setenv("GDK_SCALE", scale, TRUE);
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed();
  return FALSE;
}

static void check_recording(gboolean is_cairo, int scale) {
  g_autoptr(Bench) bench = bench_new();
  start(bench, "flight.mp4");
  GskRenderer *renderer = gtk_native_get_renderer(GTK_NATIVE(bench->window));
  g_assert_cmpint(GSK_IS_CAIRO_RENDERER(renderer), ==, is_cairo);
  g_assert_cmpint(gtk_widget_get_scale_factor(bench->counter), ==, scale);
  while (bench->count < 25)
    count_up(bench);
  wait_for_file(bench, "flight.partial.mp4");
  stop(bench);

  g_assert_no_error(bench->finished_error);
  g_assert_cmpstr(bench->finished_path, ==, "flight.mp4");
  g_assert_cmpstr(bench->events->str, ==, "recording finishing idle finished");
  g_autoptr(LiftMovie) movie = lift_movie_new("flight.mp4");
  assert_shows_window(bench, movie);
  assert_lasts_as_long(bench, movie);
}

static void test_cairo_renderer(void) {
  if (run_under("cairo", "1"))
    check_recording(TRUE, 1);
}

static void test_gl_renderer(void) {
  if (run_under("opengl", "1"))
    check_recording(FALSE, 1);
}

static void test_double_scale(void) {
  if (run_under("cairo", "2"))
    check_recording(TRUE, 2);
}

static void test_outlasts_its_window(void) {
  if (!run_under("cairo", "1"))
    return;
  g_autoptr(Bench) bench = bench_new();
  start(bench, "flight.mp4");
  GdkRectangle header = locate(bench, bench->header, BIT_SIDE);
  gtk_widget_set_visible(GTK_WIDGET(bench->window), FALSE);
  wait_for_file(bench, "flight.partial.mp4");
  g_clear_pointer(&bench->window, gtk_window_destroy);
  wait_for_file(bench, "flight.partial.mp4");
  g_autoptr(LiftRecorder) recorder = g_steal_pointer(&bench->recorder);
  double seconds = lift_recorder_get_tally(recorder).seconds;
  g_clear_object(&recorder);

  g_assert_cmpstr(bench->events->str, ==, "recording ");
  g_autoptr(LiftMovie) movie = lift_movie_new("flight.mp4");
  int last = lift_movie_get_info(movie)->frame_count - 1;
  g_assert_cmpint(last + 1, >=, (int)(seconds * RATE));
  g_assert_cmpint(lift_movie_compare_pixel(movie, last, header.x, header.y, 0xff0000), <=,
                  FEW_LEVELS);
}

static void test_hidden_before_its_first_picture(void) {
  if (!run_under("cairo", "1"))
    return;
  g_autoptr(Bench) bench = bench_new();
  gtk_window_present(bench->window);
  count_up(bench);
  g_assert_true(try_to_start(bench, "flight.mp4", NULL));
  gtk_widget_set_visible(GTK_WIDGET(bench->window), FALSE);
  wait_until(lift_movie_count_fragments("flight.partial.mp4") > 0);
  gtk_window_present(bench->window);
  count_up(bench);
  wait_for_file(bench, "flight.partial.mp4");
  stop(bench);
  g_autoptr(LiftMovie) movie = lift_movie_new("flight.mp4");
  g_assert_cmpfloat(lift_movie_get_info(movie)->duration, >, 2);
  assert_color(bench, bench->gap, movie, lift_movie_get_info(movie)->frame_count - 1, 0x0000ff);
}

/* Time. */

static void record_for(Bench *bench, double seconds) {
  double end = lift_recorder_get_tally(bench->recorder).seconds + seconds;
  wait_until(lift_recorder_get_tally(bench->recorder).seconds > end);
}

static gpointer spin(gpointer is_over) {
  while (!g_atomic_int_get((int *)is_over))
    continue;
  return NULL;
}

/* Four busy threads to each core, and a main thread that stalls. */
static void test_overload_keeps_the_wall_time(void) {
  if (!run_under("cairo", "1"))
    return;
  g_autoptr(Bench) bench = bench_new();
  g_autoptr(GPtrArray) hogs =
      g_ptr_array_new_with_free_func((GDestroyNotify)(GCallback)g_thread_join);
  static int is_over;
  start(bench, "flight.mp4");
  gint64 start_time = g_get_monotonic_time();
  double before = lift_recorder_get_tally(bench->recorder).seconds;
  for (guint i = 0; i < 4 * g_get_num_processors(); i++)
    g_ptr_array_add(hogs, g_thread_new("hog", spin, &is_over));
  while (bench->count < 8) {
    count_up(bench);
    g_usleep(300 * G_TIME_SPAN_MILLISECOND);
  }
  double wall = before + (double)(g_get_monotonic_time() - start_time) / G_USEC_PER_SEC;
  stop(bench);
  g_atomic_int_set(&is_over, TRUE);

  g_autoptr(LiftMovie) movie = lift_movie_new("flight.mp4");
  LiftTally tally = lift_recorder_get_tally(bench->recorder);
  lift_assert_near(lift_movie_get_info(movie)->duration, wall, 0.1);
  g_assert_cmpfloat(lift_movie_get_info(movie)->rate, ==, RATE);
  g_assert_cmpint(tally.frame_count, ==, lift_movie_get_info(movie)->frame_count);
  g_assert_cmpint(tally.late_count, >, RATE);
  g_assert_cmpint(tally.repeat_count, >=, tally.late_count);
  lift_assert_contains(bench->warning, "without sound");
  g_assert_null(lift_movie_get_info(movie)->sound_codec);
}

/* Sound. */

/* Returns by how many seconds the counter's step was painted after the beep was heard. */
static double clap(Bench *bench, LiftRoom *room) {
  gint64 heard = lift_room_beep(room);
  count_up(bench);
  return (double)(bench->paint_time - heard) / G_USEC_PER_SEC;
}

static void pause_for_a_beep(Bench *bench, LiftRoom *room) {
  lift_recorder_set_paused(bench->recorder, true);
  double seconds = lift_recorder_get_tally(bench->recorder).seconds;
  for (int i = 0; i < 3; i++) {
    gint64 end = g_get_monotonic_time() + G_USEC_PER_SEC / 3;
    wait_until(g_get_monotonic_time() > end);
    if (i == 0)
      lift_room_beep(room);
  }
  g_assert_cmpfloat(lift_recorder_get_tally(bench->recorder).seconds, ==, seconds);
  lift_recorder_set_paused(bench->recorder, false);
}

static double find_median(const double *three) {
  return fmax(fmin(three[0], three[1]), fmin(fmax(three[0], three[1]), three[2]));
}

/* Claps come in rounds of three with a pause between rounds, so that one which the machine delayed
 * does not count. With LIFT_SLOW set, they go on for twenty minutes. */
static void test_sound_and_picture_agree(void) {
  if (!run_under("cairo", "1"))
    return;
  int rounds = g_getenv("LIFT_SLOW") ? 40 : 2;
  double spacing = rounds > 2 ? 10 : 0.5;
  g_autoptr(LiftRoom) room = lift_room_new();
  g_autoptr(Bench) bench = bench_new();
  g_autofree double *delays = g_new(double, 3L * rounds);
  start(bench, "flight.mp4");
  for (int i = 0; i < 3 * rounds; i++) {
    if (i > 0 && i % 3 == 0)
      pause_for_a_beep(bench, room);
    record_for(bench, spacing);
    delays[i] = clap(bench, room);
    record_for(bench, 0.15);
    g_assert_cmpfloat(lift_recorder_get_level(bench->recorder), >=, 0);
  }
  lift_assert_contains(bench->warning, "only repeats the loudspeakers");
  g_clear_pointer(&bench->warning, g_free);
  g_clear_pointer(&room, lift_room_free);
  wait_until(bench->warning);
  lift_assert_contains(bench->warning, "microphone has gone");
  stop(bench);
  g_assert_no_error(bench->finished_error);

  g_autoptr(LiftMovie) movie = lift_movie_new("flight.mp4");
  g_autoptr(GArray) sound = lift_movie_read_sound("flight.mp4");
  double heard = -1;
  double offsets[3];
  for (int i = 0, frame = 0; i < 3 * rounds; i++) {
    while (read_counter(bench, movie, frame) <= i)
      frame++;
    heard = lift_movie_find_sound(sound, heard + 0.3);
    offsets[i % 3] = (double)frame / RATE - delays[i] - heard;
    if (i % 3 < 2)
      continue;
    g_printerr("# at %.0f s, picture after sound: %.0f, %.0f and %.0f ms\n", heard,
               1e3 * offsets[0], 1e3 * offsets[1], 1e3 * offsets[2]);
    lift_assert_near(find_median(offsets), 0, 0.05);
  }
  assert_lasts_as_long(bench, movie);
}

static void test_microphones_by_name(void) {
  if (!run_under("cairo", "1"))
    return;
  g_autoptr(LiftRoom) room = lift_room_new();
  g_autoptr(GPtrArray) sources = lift_microphone_list();
  g_assert_cmpuint(sources->len, ==, 1);
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_microphone_new("headset", &error));
  lift_assert_contains(error->message, "“headset” is not there");

  g_autoptr(LiftMicrophone) microphone =
      lift_microphone_new(((LiftSoundSource *)sources->pdata[0])->name, NULL);
  g_assert_cmpfloat(lift_microphone_get_level(microphone), ==, 0);
  while (lift_microphone_get_level(microphone) < 0.85) /* half of full scale is 0.9 */
    lift_room_beep(room);
  g_assert_cmpfloat(lift_microphone_get_level(microphone), <, 0.95);
}

/* Files. */

static void test_failures(void) {
  if (!run_under("cairo", "1"))
    return;
  g_autoptr(Bench) bench = bench_new();
  g_autoptr(GError) error = NULL;
  g_assert_false(try_to_start(bench, "missing/flight.mp4", &error));
  g_assert_error(error, LIFT_ERROR, LIFT_ERROR_FAILED);
  g_clear_error(&error);

  gtk_window_set_default_size(bench->window, 7681, 200);
  g_assert_false(try_to_start(bench, "flight.mp4", &error));
  g_assert_error(error, LIFT_ERROR, LIFT_ERROR_INPUT);
  gtk_window_set_default_size(bench->window, 300, 200);
  g_assert_cmpint(lift_folder_count_files(), ==, 0);

  start(bench, "flight.mp4");
  lift_folder_limit_file_size(1);
  wait_until(bench->finished_path);
  g_assert_cmpstr(bench->events->str, ==, "recording idle finished");
  g_assert_error(bench->finished_error, LIFT_ERROR, LIFT_ERROR_FAILED);
  g_assert_nonnull(strstr(bench->finished_error->message, g_strerror(EFBIG)));
  g_assert_false(g_file_test("flight.mp4", G_FILE_TEST_EXISTS));
}

/* Takes every dated name of the next minutes, so that the recorder must find another. */
static void take_names(const char *folder) {
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  for (int seconds = 0; seconds < 300; seconds++) {
    g_autoptr(GDateTime) then = g_date_time_add_seconds(now, seconds);
    g_autofree char *name = g_date_time_format(then, "Liftscope %Y-%m-%d %H-%M-%S.mp4");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_true(g_file_set_contents(path, "", 0, NULL));
  }
}

static void assert_default_path(Bench *bench, const char *folder, const char *ending) {
  g_clear_pointer(&bench->finished_path, g_free);
  start(bench, NULL);
  stop(bench);
  g_assert_no_error(bench->finished_error);
  g_autofree char *pattern = g_strconcat(folder, "/Liftscope 2*", ending, NULL);
  g_assert_true(g_pattern_match_simple(pattern, bench->finished_path));
  g_autoptr(LiftMovie) movie = lift_movie_new(bench->finished_path);
  assert_lasts_as_long(bench, movie);
}

static void test_default_names(void) {
  if (!run_under("cairo", "1"))
    return;
  g_autofree char *home = g_get_current_dir();
  g_autofree char *videos = g_build_filename(home, "Films", NULL);
  g_setenv("HOME", home, TRUE);
  g_setenv("XDG_CONFIG_HOME", home, TRUE);
  g_assert_true(
      g_file_set_contents("user-dirs.dirs", "XDG_VIDEOS_DIR=\"$HOME/Films\"\n", -1, NULL));

  g_autoptr(Bench) bench = bench_new();
  assert_default_path(bench, home, ".mp4");
  g_assert_no_errno(g_mkdir(videos, 0700));
  take_names(videos);
  assert_default_path(bench, videos, " (2).mp4");
}

static GBytes *take_picture(LiftCapture *capture) {
  int width, height;
  g_assert_true(lift_capture_look(capture, &width, &height));
  LiftPicture picture = {0};
  lift_picture_resize(&picture, width, height);
  lift_capture_draw(capture, &picture);
  GBytes *bytes = g_bytes_new(picture.pixels, (gsize)picture.stride * height);
  lift_picture_clear(&picture);
  return bytes;
}

/* A new capture draws everything; one that is kept draws only what has changed. */
static void assert_same_as_fresh(Bench *bench, LiftCapture *kept, LiftCapture **fresh) {
  count_up(bench);
  g_main_context_iteration(NULL, FALSE); /* the news of a repaint comes just after it */
  g_autoptr(GBytes) actual = take_picture(kept);
  g_autoptr(GBytes) expected = take_picture(*fresh);
  g_assert_true(g_bytes_equal(actual, expected));
  lift_capture_free(*fresh);
  *fresh = lift_capture_new(GTK_WIDGET(bench->window), false);
}

static void test_changes_leave_no_trace(void) {
  if (!run_under("cairo", "2"))
    return;
  g_autoptr(Bench) bench = bench_new();
  LiftCapture *kept = lift_capture_new(GTK_WIDGET(bench->window), false);
  LiftCapture *fresh = lift_capture_new(GTK_WIDGET(bench->window), false);
  gtk_window_present(bench->window);
  assert_same_as_fresh(bench, kept, &fresh);
  gtk_label_set_text(GTK_LABEL(bench->label), "1");
  assert_same_as_fresh(bench, kept, &fresh);
  gtk_range_set_value(GTK_RANGE(bench->slider), 7);
  assert_same_as_fresh(bench, kept, &fresh);
  gtk_widget_set_margin_top(bench->slider, 9);
  assert_same_as_fresh(bench, kept, &fresh);
  gtk_widget_set_sensitive(bench->slider, FALSE);
  assert_same_as_fresh(bench, kept, &fresh);
  gtk_widget_set_visible(bench->label, FALSE);
  assert_same_as_fresh(bench, kept, &fresh);
  lift_capture_free(kept);
  lift_capture_free(fresh);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  lift_folder_add_test("/recorder/cairo-renderer", test_cairo_renderer);
  lift_folder_add_test("/recorder/gl-renderer", test_gl_renderer);
  lift_folder_add_test("/recorder/double-scale", test_double_scale);
  lift_folder_add_test("/recorder/outlasts-its-window", test_outlasts_its_window);
  lift_folder_add_test("/recorder/overload-keeps-the-wall-time", test_overload_keeps_the_wall_time);
  lift_folder_add_test("/recorder/sound-and-picture-agree", test_sound_and_picture_agree);
  lift_folder_add_test("/recorder/microphones-by-name", test_microphones_by_name);
  lift_folder_add_test("/recorder/hidden-before-its-first-picture",
                       test_hidden_before_its_first_picture);
  lift_folder_add_test("/recorder/failures", test_failures);
  lift_folder_add_test("/recorder/default-names", test_default_names);
  lift_folder_add_test("/capture/changes-leave-no-trace", test_changes_leave_no_trace);
  return g_test_run();
}
