/* What it costs to open logs of 50 and 500 MB, beside only reading their bytes in the same run.
 * Each is opened by a process of its own, whose peak memory is then the log's. */
#include "log/logs.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void add_ulog(GString *piece, gint64 row, GRand *random) {
  float values[12];
  for (int i = 0; i < 12; i++)
    values[i] = (float)g_rand_double(random);
  ulog_record(piece, 0, 4000 * row, values, 6 * sizeof(float));
  ulog_record(piece, 1, 4000 * row, values, 4 * sizeof(float));
  ulog_record(piece, 2, 4000 * row, values, sizeof values);
}

static void add_csv(GString *piece, gint64 row, GRand *random) {
  g_string_append_printf(piece, "%" G_GINT64_FORMAT, 4000 * row);
  for (int i = 0; i < 10; i++)
    g_string_append_printf(piece, ",%d.%06d", g_rand_int_range(random, -9, 10),
                           g_rand_int_range(random, 0, 1000000));
  g_string_append_printf(piece, ",%d,%d\n", g_rand_int_range(random, 1000, 2000),
                         g_rand_boolean(random));
}

static void write_log(const char *path, bool is_ulog, long size) {
  g_autoptr(FILE) file = fopen(path, "wb");
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GString) piece =
      is_ulog ? ulog_new(0) : g_string_new("timestamp,x,y,z,vx,vy,vz,qw,qx,qy,qz,pwm,armed\n");
  const char *const topics[][2] = {
      {"vehicle_local_position", "float x;float y;float z;float vx;float vy;float vz;"},
      {"vehicle_attitude", "float[4] q;"},
      {"actuator_motors", "float[12] control;"}};
  for (guint8 id = 0; is_ulog && id < 3; id++) {
    g_autofree char *format =
        g_strconcat(topics[id][0], ":uint64_t timestamp;", topics[id][1], NULL);
    ulog_define(piece, format);
    ulog_subscribe(piece, id, 0, topics[id][0]);
  }
  for (gint64 row = 0; size > 0; row++) {
    (is_ulog ? add_ulog : add_csv)(piece, row, random);
    size -= (long)fwrite(piece->str, 1, piece->len, file);
    g_string_truncate(piece, 0);
  }
}

static double time_reading(const char *path) {
  gint64 start = g_get_monotonic_time();
  g_autofree char *bytes = NULL;
  g_assert_true(g_file_get_contents(path, &bytes, NULL, NULL));
  return (double)(g_get_monotonic_time() - start) / 1e6;
}

static void measure(const char *path, double megabytes) {
  gint64 start = g_get_monotonic_time();
  LiftLog *log = lift_log_open(path, &(LiftCsvOptions){0}, NULL, NULL, NULL);
  double seconds = (double)(g_get_monotonic_time() - start) / 1e6;
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  g_assert_true(log && log->warnings->len == 0 && lift_log_find(log, "attitude.roll") > 0);
  lift_log_unref(log);
  double baseline = time_reading(path);
  printf("%-6s %6.0f %9.3f %9.3f %6.1f %7.0f %12.2f\n", strrchr(path, '.'), megabytes, baseline,
         seconds, seconds / baseline, megabytes / seconds,
         (double)usage.ru_maxrss * 1024 / 1e6 / megabytes);
}

int main(void) {
  g_autofree char *folder = g_dir_make_tmp("liftscope-XXXXXX", NULL);
  printf("format     MB  bytes, s   open, s  ratio    MB/s  memory/file\n");
  for (int i = 0; i < 4; i++) {
    g_autofree char *path = g_build_filename(folder, i < 2 ? "a.ulg" : "a.csv", NULL);
    int megabytes = i % 2 ? 500 : 50;
    int status = 0;
    write_log(path, i < 2, megabytes * 1000000L);
    fflush(stdout);
    if (fork() == 0) {
      measure(path, megabytes);
      return 0;
    }
    g_assert_true(wait(&status) > 0 && status == 0);
    g_unlink(path);
  }
  return g_rmdir(folder);
}
