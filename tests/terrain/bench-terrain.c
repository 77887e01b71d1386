/* What it costs to open terrain of 4,097 points a side, beside converting the same numbers with
 * strtod() in the same run, and what an edit then costs. */
#include "edit/drafts.h"
#include "terrain/pictures.h"

#include <glib/gstdio.h>
#include <time.h>

enum {
  SIDE = 4097
};

static double get_seconds(void) {
  return (double)clock() / CLOCKS_PER_SEC;
}

static void write_text(const char *path, const char *header, char separator, const guint16 *levels,
                       int lowest) {
  FILE *stream = fopen(path, "w");
  fputs(header, stream);
  for (int i = 0; i < SIDE * SIDE; i++) {
    char end = (char)((i + 1) % SIDE ? separator : '\n');
    if (levels[i] < lowest)
      fprintf(stream, "-9999%c", end);
    else
      fprintf(stream, "%d.%02d%c", levels[i] / 100, levels[i] % 100, end);
  }
  g_assert_cmpint(fclose(stream), ==, 0);
}

static void write_files(void) {
  g_autofree guint16 *levels = g_new(guint16, (size_t)SIDE * SIDE);
  g_autoptr(LiftDraft) draft = open_draft(
      "world: {terrain: {generator: hills, relief: 600, columns: 4097, rows: 4097, spacing: 5}}",
      NULL);
  for (int i = 0; i < SIDE * SIDE; i++)
    levels[i] = (guint16)(100 * lift_draft_get_scenario(draft)->terrain->heights[i]);
  write_picture("a.png", &(Picture){.columns = SIDE, .rows = SIDE, .depth = 16}, levels);
  write_text("a.csv", "", ',', levels, 0);
  write_text("a.asc", "ncols 4097\nnrows 4097\ncellsize 5\n", ' ', levels, 0);
  write_text("holes.asc", "ncols 4097\nnrows 4097\ncellsize 5\n", ' ', levels, 20000);
}

static double measure_baseline(void) {
  double start = get_seconds();
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents("a.csv", &text, NULL, NULL));
  for (char *at = text; *at; at++)
    g_ascii_strtod(at, &at);
  return get_seconds() - start;
}

static void measure(const char *name, const char *keys, double baseline) {
  g_autofree char *text = g_strdup_printf("world: {terrain: {%s}}", keys);
  double start = get_seconds();
  g_autoptr(LiftDraft) draft = open_draft(text, NULL);
  double opening = get_seconds() - start;
  for (int i = 0; i < 100; i++)
    set(draft, "world.gravity", i % 2 ? "9" : "10");
  printf("%-22s %8.2f %6.2f %9.2f\n", name, opening, opening / baseline,
         10 * (get_seconds() - start - opening));
}

int main(void) {
  g_autofree char *folder = g_dir_make_tmp("liftscope-XXXXXX", NULL);
  g_assert_cmpint(g_chdir(folder), ==, 0);
  write_files();
  double baseline = measure_baseline();
  printf("%-22s %8s %6s %9s\n%-22s %8.2f\n", "", "open, s", "ratio", "edit, ms", "baseline",
         baseline);
  measure("16-bit PNG", "file: a.png, height_scale: 0.01", baseline);
  measure("CSV", "file: a.csv", baseline);
  measure("ESRI ASCII", "file: a.asc", baseline);
  measure("ESRI ASCII with holes", "file: holes.asc", baseline);
  for (const char *const *kind = LIFT_WORDS("hills", "dunes", "mountains"); *kind; kind++) {
    g_autofree char *keys =
        g_strdup_printf("generator: %s, columns: 4097, rows: 4097, spacing: 5", *kind);
    measure(*kind, keys, baseline);
  }
  for (const char *const *name = LIFT_WORDS("a.png", "a.csv", "a.asc", "holes.asc"); *name; name++)
    g_unlink(*name);
  return g_rmdir(folder);
}
