#include "base/error.h"
#include "support/folder.h"
#include "support/movie.h"
#include "video/video.h"

#include <glib/gstdio.h>
#include <libavcodec/avcodec.h>
#include <math.h>
#include <signal.h>
#include <string.h>

enum {
  RATE = 30,
  WIDTH = 160,
  HEIGHT = 96,
  FEW_LEVELS = 4,
  BLACK = 0x000000,
  WHITE = 0xffffff,
  RED = 0xff0000,
  GREEN = 0x00ff00,
  BLUE = 0x0000ff,
};

static const LiftVideoSettings live = {.rate = RATE, .is_live = true};
static const char *const moving[] = {"flight.mp4", "flight.webm", "flight.gif", NULL};

static void write_old_file(void) {
  g_assert_true(g_file_set_contents("flight.mp4", "old", -1, NULL));
}

static void assert_old_file_kept(void) {
  g_autofree char *contents = NULL;
  g_assert_true(g_file_get_contents("flight.mp4", &contents, NULL, NULL));
  g_assert_cmpstr(contents, ==, "old");
}

static LiftVideo *start(const char *path) {
  g_autoptr(GError) error = NULL;
  LiftVideo *video = lift_video_new(path, &live, NULL, NULL, &error);
  g_assert_no_error(error);
  return video;
}

static void finish(LiftVideo *video, int frame_count) {
  g_autoptr(GError) error = NULL;
  lift_video_end(video, frame_count);
  lift_video_finish(video, &error);
  g_assert_no_error(error);
}

static void fill(LiftPicture *picture, int left, int top, int width, int height, guint32 color) {
  for (gsize y = top; y < (gsize)top + height; y++)
    for (gsize x = left; x < (gsize)left + width; x++)
      memcpy(picture->pixels + y * picture->stride + x * sizeof color, &color, sizeof color);
}

static void add_plain(LiftVideo *video, int width, int height, guint32 color, int frame) {
  LiftPicture *picture = lift_video_await_picture(video, width, height);
  fill(picture, 0, 0, width, height, color);
  lift_video_add_picture(video, picture, frame);
}

static void fill_with_noise(LiftPicture *picture) {
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      fill(picture, x, y, 1, 1, g_test_rand_int());
}

#define assert_pixel(movie, frame, x, y, color) \
  g_assert_cmpint(lift_movie_compare_pixel(movie, frame, x, y, color), <=, FEW_LEVELS)

static void assert_error_says(const GError *error, LiftError code, const char *pattern) {
  g_assert_error(error, LIFT_ERROR, (int)code);
  if (!g_pattern_match_simple(pattern, error->message))
    g_error("\"%s\" does not match \"%s\"", error->message, pattern);
}

/* Time. */

/* The square moves, so that each picture is predicted from a repeat of the one before. */
static void check_numbers(const char *path) {
  g_test_message("%s", path);
  static const int frames[] = {2, 3, 4, 7, 23, 24, 56, 71, 88, 90, 91, 400, 417, 571};
  const int count = G_N_ELEMENTS(frames), side = 10;
  g_autoptr(LiftVideo) video = start(path);
  for (int i = 0; i < count; i++) {
    LiftPicture *picture = lift_video_await_picture(video, WIDTH, HEIGHT);
    fill(picture, 0, 0, WIDTH, HEIGHT, BLACK);
    fill(picture, side * i, 40, side, side, WHITE);
    lift_video_add_picture(video, picture, frames[i]);
  }
  finish(video, 20 * RATE);

  g_autoptr(LiftMovie) movie = lift_movie_new(path);
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  g_assert_cmpint(info->frame_count, ==, 600);
  g_assert_cmpfloat_with_epsilon(info->duration, 20, 0.011);
  g_assert_cmpfloat(info->rate, ==, RATE);
  for (int frame = 0, shown = 0; frame < info->frame_count; frame++) {
    shown += shown + 1 < count && frame == frames[shown + 1];
    for (int i = 0; i < count; i++) {
      int green = lift_movie_get_pixel(movie, frame, side * i + side / 2, 40 + side / 2)[1];
      g_assert_cmpint(green > 128, ==, i == shown);
    }
  }
}

static void test_frames_follow_their_numbers(void) {
  for (const char *const *path = moving; *path; path++)
    check_numbers(*path);
}

/* Sizes whose macroblock counts have codes of different lengths. */
static void check_repeats(const char *path) {
  static const int sizes[][2] = {{2, 2}, {32, 16}, {250, 130}, {1024, 512}};
  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    int width = sizes[i][0], height = sizes[i][1];
    g_autoptr(LiftVideo) video = start(path);
    LiftPicture *picture = lift_video_await_picture(video, width, height);
    fill_with_noise(picture);
    lift_video_add_picture(video, picture, 0);
    finish(video, 40);

    g_autoptr(LiftMovie) movie = lift_movie_new(path);
    int size = width * height * 3;
    g_autofree guint8 *first = g_memdup2(lift_movie_get_frame(movie, 0), size);
    const guint8 *last = lift_movie_get_frame(movie, 39);
    g_assert_cmpmem(last, size, first, size);
  }
}

static void test_repeats_are_exact(void) {
  for (const char *const *path = moving; *path; path++)
    check_repeats(*path);
}

/* An hour arrives faster than any machine could encode it, and what finds no room is dropped. */
static void test_overload_keeps_the_length(void) {
  const int frame_count = 3600 * RATE;
  g_autoptr(LiftVideo) video = start("flight.mp4");
  g_autoptr(GHashTable) pictures = g_hash_table_new(NULL, NULL);
  for (int frame = 0; frame < frame_count; frame++) {
    LiftPicture *picture = lift_video_borrow_picture(video, 1280, 720);
    if (picture) {
      g_hash_table_add(pictures, picture->pixels);
      lift_video_add_picture(video, picture, frame);
    }
  }
  finish(video, frame_count);
  g_assert_cmpuint(g_hash_table_size(pictures), <=, 3);

  g_autoptr(LiftMovie) movie = lift_movie_new("flight.mp4");
  g_assert_cmpint(lift_movie_get_info(movie)->frame_count, ==, frame_count);
  g_assert_cmpfloat(lift_movie_get_info(movie)->rate, ==, RATE);
}

/* Pictures. */

static void check_colors(const char *path, const char *codec) {
  static const guint32 colors[] = {RED,      GREEN, BLUE,  0x00ffff, 0xff00ff,
                                   0xffff00, BLACK, WHITE, 0x808080, 0x3584e4};
  const int count = G_N_ELEMENTS(colors);
  g_autoptr(LiftVideo) video = start(path);
  for (int i = 0; i < count; i++)
    add_plain(video, WIDTH, HEIGHT, colors[i], i);
  finish(video, count);

  g_autoptr(LiftMovie) movie = lift_movie_new(path);
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  g_assert_cmpstr(info->codec, ==, codec);
  for (int i = 0; i < count; i++)
    assert_pixel(movie, i, WIDTH / 2, HEIGHT / 2, colors[i]);
  if (g_str_equal(codec, "gif"))
    return;
  g_assert_cmpstr(info->pixel_format, ==, "yuv420p");
  g_assert_cmpstr(info->matrix, ==, "bt709");
  g_assert_cmpstr(info->primaries, ==, "bt709");
  g_assert_cmpstr(info->transfer, ==, "bt709");
  g_assert_cmpstr(info->range, ==, "tv");
}

static void test_colors(void) {
  check_colors("flight.mp4", "h264");
  check_colors("flight.webm", "vp9");
  check_colors("flight.gif", "gif");
}

static void test_numbered_frames(void) {
  g_autoptr(LiftVideo) video = start("100%/new/a%03d.PNG");
  add_plain(video, 33, 21, RED, 0);
  add_plain(video, 66, 21, 0x123456, 2);
  g_assert_false(g_file_test("100%/new/a000.PNG", G_FILE_TEST_EXISTS));
  finish(video, 4);
  g_assert_false(g_file_test("100%/new/a004.PNG", G_FILE_TEST_EXISTS));
  g_assert_false(g_file_test("100%/new/frames.partial", G_FILE_TEST_EXISTS));

  g_assert_no_errno(g_rename("100%/new/a001.PNG", "first.png"));
  g_assert_no_errno(g_rename("100%/new/a003.PNG", "last.png"));
  g_autoptr(LiftMovie) first = lift_movie_new("first.png");
  g_autoptr(LiftMovie) last = lift_movie_new("last.png");
  g_assert_cmpint(lift_movie_get_info(last)->width, ==, 33);
  g_assert_cmpint(lift_movie_get_info(last)->height, ==, 21);
  g_assert_cmpint(lift_movie_compare_pixel(first, 0, 32, 20, RED), ==, 0);
  assert_pixel(last, 0, 16, 10, 0x123456);
  assert_pixel(last, 0, 16, 0, BLACK);
}

/* Sound. */

static void add_beep(LiftVideo *video, double seconds) {
  float samples[LIFT_SOUND_RATE / 10];
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++)
    samples[i] = 0.5F * cosf((float)i / 10);
  lift_video_add_sound(video, samples, G_N_ELEMENTS(samples), seconds);
}

static void check_sound(const char *path, const char *codec) {
  const LiftVideoSettings settings = {.rate = RATE, .is_live = true, .has_sound = true};
  g_autoptr(LiftVideo) video = lift_video_new(path, &settings, NULL, NULL, NULL);
  add_plain(video, WIDTH, HEIGHT, RED, 0);
  add_beep(video, 1);
  add_beep(video, 7.5);
  finish(video, 10 * RATE);

  g_autoptr(LiftMovie) movie = lift_movie_new(path);
  g_autoptr(GArray) sound = lift_movie_read_sound(path);
  g_assert_cmpstr(lift_movie_get_info(movie)->sound_codec, ==, codec);
  g_assert_cmpfloat(lift_movie_get_info(movie)->rate, ==, RATE);
  g_assert_cmpfloat_with_epsilon(lift_movie_find_sound(sound, 0), 1, 0.008);
  g_assert_cmpfloat_with_epsilon(lift_movie_find_sound(sound, 1.2), 7.5, 0.008);
  g_assert_cmpfloat_with_epsilon((double)sound->len / LIFT_SOUND_RATE, 10, 0.035);
}

static void test_sound_keeps_its_place(void) {
  check_sound("flight.mp4", "aac");
  check_sound("flight.webm", "opus");
}

/* Stretching by a pixel would turn the middle of this chessboard grey. */
static void check_sharpness(int width, int height) {
  g_autoptr(LiftVideo) video = start("flight.mp4");
  LiftPicture *picture = lift_video_await_picture(video, width, height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      fill(picture, x, y, 1, 1, (x + y) % 2 ? WHITE : BLACK);
  lift_video_add_picture(video, picture, 0);
  finish(video, 1);

  g_autoptr(LiftMovie) movie = lift_movie_new("flight.mp4");
  const LiftMovieInfo *info = lift_movie_get_info(movie);
  g_assert_cmpint(info->width, ==, width + width % 2);
  g_assert_cmpint(info->height, ==, height + height % 2);
  for (int y = 0; y < info->height; y++)
    for (int x = 0; x < info->width; x++) {
      guint32 color = (MIN(x, width - 1) + MIN(y, height - 1)) % 2 ? WHITE : BLACK;
      g_assert_cmpint(lift_movie_compare_pixel(movie, 0, x, y, color), <=, 24);
    }
}

static void test_odd_sizes_stay_sharp(void) {
  check_sharpness(1280, 953);
  check_sharpness(321, 200);
  check_sharpness(1, 1);
}

static void test_resizes_are_letterboxed(void) {
  g_autoptr(LiftVideo) video = start("flight.mp4");
  add_plain(video, 1280, 953, RED, 0);
  add_plain(video, 1601, 600, GREEN, 1); /* becomes 1280 × 480 */
  add_plain(video, 300, 477, BLUE, 2);   /* becomes 600 × 954 */
  add_plain(video, 1280, 953, WHITE, 3);
  add_plain(video, 4000, 1, RED, 4);
  add_plain(video, 1, 1, RED, 5);
  finish(video, 6);

  g_autoptr(LiftMovie) movie = lift_movie_new("flight.mp4");
  assert_pixel(movie, 0, 1279, 953, RED);
  assert_pixel(movie, 1, 0, 220, BLACK);
  assert_pixel(movie, 1, 0, 256, GREEN);
  assert_pixel(movie, 1, 1279, 700, GREEN);
  assert_pixel(movie, 1, 1279, 736, BLACK);
  assert_pixel(movie, 2, 324, 0, BLACK);
  assert_pixel(movie, 2, 356, 0, BLUE);
  assert_pixel(movie, 2, 924, 953, BLUE);
  assert_pixel(movie, 2, 956, 953, BLACK);
  assert_pixel(movie, 3, 0, 0, WHITE);
  assert_pixel(movie, 4, 640, 400, BLACK);
  assert_pixel(movie, 5, 640, 400, RED);
}

static void test_size_limit(void) {
  g_assert_true(lift_video_check_size(7680, 4320, NULL));
  g_assert_false(lift_video_check_size(7680, 4321, NULL));

  g_autoptr(GError) error = NULL;
  g_autoptr(LiftVideo) video = start("flight.mp4");
  add_plain(video, 7682, 2, RED, 0);
  g_assert_false(lift_video_finish(video, &error));
  assert_error_says(error, LIFT_ERROR_INPUT, "*7682 × 2*7680 × 4320*");
  g_assert_cmpint(lift_folder_count_files(), ==, 0);
}

/* Files. */

static void test_replaces_the_old_file_with_a_fast_start(void) {
  write_old_file();
  g_autoptr(LiftVideo) video = start("flight.mp4");
  add_plain(video, WIDTH, HEIGHT, RED, 0);
  assert_old_file_kept();
  finish(video, 5 * RATE);
  g_assert_cmpint(lift_folder_count_files(), ==, 1);

  g_autofree char *bytes = NULL;
  gsize size;
  g_assert_true(g_file_get_contents("flight.mp4", &bytes, &size, NULL));
  const char *index = memmem(bytes, size, "moov", 4), *data = memmem(bytes, size, "mdat", 4);
  g_assert_true(index && data && index < data);
  g_assert_null(memmem(bytes, size, "moof", 4));
}

static void test_names_are_never_urls(void) {
  static const char *const names[] = {"pipe:1.mp4",  "file:a.mp4",    "concat:a|b.mp4", "12:30.mp4",
                                      "%05d %s.mp4", "vol d’été.MP4", "-?#.mp4"};
  for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
    g_autoptr(LiftVideo) video = start(names[i]);
    add_plain(video, WIDTH, HEIGHT, RED, 0);
    finish(video, 2);
    g_autoptr(LiftMovie) movie = lift_movie_new(names[i]);
    assert_pixel(movie, 1, 0, 0, RED);
    g_assert_cmpint(lift_folder_count_files(), ==, i + 1);
  }
}

static void assert_refused(const char *path, LiftError code, const char *pattern) {
  g_autoptr(GError) error = NULL;
  g_assert_null(lift_video_new(path, &live, NULL, NULL, &error));
  assert_error_says(error, code, pattern);
}

static void test_bad_paths_are_refused(void) {
  g_assert_no_errno(g_mkdir("folder.mp4", 0700));
  assert_refused("missing/flight.mp4", LIFT_ERROR_FAILED, "missing/flight.mp4: cannot write*");
  assert_refused("folder.mp4", LIFT_ERROR_FAILED, "folder.mp4: cannot write*");
  assert_refused("flight.avi", LIFT_ERROR_INPUT, "flight.avi: *ends in .mp4*");
  assert_refused("", LIFT_ERROR_INPUT, "*ends in .mp4*");
  g_assert_cmpint(lift_folder_count_files(), ==, 1);
}

static void test_no_picture_is_no_video(void) {
  write_old_file();
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftVideo) video = start("flight.mp4");
  lift_video_end(video, RATE);
  g_assert_false(lift_video_finish(video, &error));
  assert_error_says(error, LIFT_ERROR_FAILED, "flight.mp4: *before its first frame*");
  assert_old_file_kept();
  g_assert_cmpint(lift_folder_count_files(), ==, 1);
}

static void test_abandoned_video_replaces_nothing(void) {
  write_old_file();
  g_autoptr(GError) reason = g_error_new_literal(LIFT_ERROR, LIFT_ERROR_FAILED, "stopped.");
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftVideo) video = start("flight.mp4");
  add_plain(video, WIDTH, HEIGHT, RED, 4);
  lift_video_abandon(video, reason);
  g_assert_false(lift_video_finish(video, &error));
  assert_error_says(error, LIFT_ERROR_FAILED, "stopped. *flight.partial.mp4.");
  assert_old_file_kept();
  g_autoptr(LiftMovie) movie = lift_movie_new("flight.partial.mp4");
  g_assert_cmpint(lift_movie_get_info(movie)->frame_count, ==, 5);
}

/* The linker sends FFmpeg's search through here. */
static const char *missing_encoder;
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
const AVCodec *__real_avcodec_find_encoder_by_name(const char *name);
const AVCodec *__wrap_avcodec_find_encoder_by_name(const char *name);
const AVCodec *__wrap_avcodec_find_encoder_by_name(const char *name) {
  return g_strcmp0(name, missing_encoder) == 0 ? NULL : __real_avcodec_find_encoder_by_name(name);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

static void test_webm_stands_in_for_mp4(void) {
  const LiftVideoFormat *mp4 = lift_video_format_get("mp4");
  g_assert_true(lift_video_format_or_fallback(mp4) == mp4);
  missing_encoder = "libx264";
  g_assert_cmpstr(lift_video_format_or_fallback(mp4)->suffix, ==, ".webm");
  assert_refused("flight.mp4", LIFT_ERROR_FAILED, "*no working H.264 encoder*WebM*");
  missing_encoder = NULL;
}

/* Mishaps, each in a process of its own. */

static void assert_disk_was_full(LiftVideo *video) {
  g_autoptr(GError) error = NULL;
  g_assert_false(lift_video_finish(video, &error));
  assert_error_says(error, LIFT_ERROR_FAILED,
                    "flight.mp4: cannot write: File too large.*is in flight.partial.mp4.");
}

/* Runs the current test again in a process that must fail to write, and opens what that left. */
static LiftMovie *run_with_full_disk(void) {
  write_old_file();
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_passed();
  g_test_trap_assert_stderr("");
  assert_old_file_kept();
  g_assert_cmpint(lift_folder_count_files(), ==, 2);
  return lift_movie_new("flight.partial.mp4");
}

static void set_flag(gpointer flag) {
  g_atomic_int_set((int *)flag, TRUE);
}

static void test_full_disk_while_recording(void) {
  if (g_test_subprocess()) {
    lift_folder_limit_file_size(200000);
    int is_done = FALSE;
    g_autoptr(LiftVideo) video = lift_video_new("flight.mp4", &live, set_flag, &is_done, NULL);
    add_plain(video, WIDTH, HEIGHT, RED, 0);
    for (int frame = 3 * RATE; !g_atomic_int_get(&is_done);) {
      LiftPicture *picture = lift_video_borrow_picture(video, WIDTH, HEIGHT);
      if (picture) {
        fill_with_noise(picture);
        lift_video_add_picture(video, picture, frame++);
      }
    }
    g_assert_null(lift_video_borrow_picture(video, WIDTH, HEIGHT));
    assert_disk_was_full(video);
    return;
  }
  g_autoptr(LiftMovie) movie = run_with_full_disk();
  assert_pixel(movie, 3 * RATE - 1, 0, 0, RED);
}

/* The fragments fit, but the room for the final file's index does not. */
static void test_full_disk_while_finishing(void) {
  if (g_test_subprocess()) {
    lift_folder_limit_file_size(4000);
    g_autoptr(LiftVideo) video = start("flight.mp4");
    add_plain(video, WIDTH, HEIGHT, RED, 0);
    lift_video_end(video, RATE);
    assert_disk_was_full(video);
    return;
  }
  g_autoptr(LiftMovie) movie = run_with_full_disk();
  g_assert_cmpint(lift_movie_get_info(movie)->frame_count, ==, RATE);
}

/* A still picture is the hard case: its few bytes would never fill a buffer. */
static void test_killed_recording_plays(void) {
  if (g_test_subprocess()) {
    g_autoptr(LiftVideo) video = start("flight.mp4");
    add_plain(video, WIDTH, HEIGHT, GREEN, 0);
    lift_video_extend(video, 5L * RATE);
    while (lift_movie_count_fragments("flight.partial.mp4") < 4)
      g_usleep(G_TIME_SPAN_MILLISECOND);
    raise(SIGKILL);
  }
  write_old_file();
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed();
  g_test_trap_assert_stderr("");
  assert_old_file_kept();
  g_autoptr(LiftMovie) movie = lift_movie_new("flight.partial.mp4");
  assert_pixel(movie, 3 * RATE - 1, 0, 0, GREEN);
}

/* With a microphone that has fallen silent, for which the pictures must not wait. */
static void test_unfinished_files_are_two_seconds_behind(void) {
  const LiftVideoSettings settings = {.rate = RATE, .is_live = true, .has_sound = true};
  for (const char *const *path = moving; *path; path++) {
    g_autofree char *partial = g_strconcat("flight.partial", strrchr(*path, '.'), NULL);
    g_autoptr(LiftVideo) video = lift_video_new(*path, &settings, NULL, NULL, NULL);
    /* With the fourth after it, the frames up to a picture have been written. */
    for (int frame = 0; frame < 5 * RATE + 4; frame++)
      add_plain(video, WIDTH, HEIGHT, GREEN, frame);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(partial, &bytes, &size, NULL));
    g_autofree char *copy = g_strconcat("copy-", *path, NULL);
    g_assert_true(g_file_set_contents(copy, bytes, (gssize)size, NULL));
    g_autoptr(LiftMovie) movie = lift_movie_new(copy);
    assert_pixel(movie, 3 * RATE - 1, 0, 0, GREEN);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  lift_folder_add_test("/video/frames-follow-their-numbers", test_frames_follow_their_numbers);
  lift_folder_add_test("/video/repeats-are-exact", test_repeats_are_exact);
  lift_folder_add_test("/video/overload-keeps-the-length", test_overload_keeps_the_length);
  lift_folder_add_test("/video/colors", test_colors);
  lift_folder_add_test("/video/odd-sizes-stay-sharp", test_odd_sizes_stay_sharp);
  lift_folder_add_test("/video/resizes-are-letterboxed", test_resizes_are_letterboxed);
  lift_folder_add_test("/video/size-limit", test_size_limit);
  lift_folder_add_test("/video/replaces-the-old-file",
                       test_replaces_the_old_file_with_a_fast_start);
  lift_folder_add_test("/video/names-are-never-urls", test_names_are_never_urls);
  lift_folder_add_test("/video/bad-paths-are-refused", test_bad_paths_are_refused);
  lift_folder_add_test("/video/no-picture-is-no-video", test_no_picture_is_no_video);
  lift_folder_add_test("/video/full-disk-while-recording", test_full_disk_while_recording);
  lift_folder_add_test("/video/full-disk-while-finishing", test_full_disk_while_finishing);
  lift_folder_add_test("/video/killed-recording-plays", test_killed_recording_plays);
  lift_folder_add_test("/video/unfinished-files-are-two-seconds-behind",
                       test_unfinished_files_are_two_seconds_behind);
  lift_folder_add_test("/video/numbered-frames", test_numbered_frames);
  lift_folder_add_test("/video/sound-keeps-its-place", test_sound_keeps_its_place);
  lift_folder_add_test("/video/abandoned-video-replaces-nothing",
                       test_abandoned_video_replaces_nothing);
  lift_folder_add_test("/video/webm-stands-in-for-mp4", test_webm_stands_in_for_mp4);
  return g_test_run();
}
