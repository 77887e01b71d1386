/* liftscope plot, judged by other programs' reading of its files. */
#include "base/words.h"
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

#include <cairo.h>

#define TITLE "#1 <b>50% & µ"
#define PLOT(...) lift_outcome_free(lift_outcome_expect(lift_run("plot " __VA_ARGS__), 0))

static LiftOutcome *read_pdf(const char *path) {
  return lift_outcome_expect(lift_run_shell("pdftotext -layout %s -", path), 0);
}

/* The height from the highest to the lowest pixel that has a colour, as a share of the picture. */
static double measure_color(const char *path) {
  cairo_surface_t *image = cairo_image_surface_create_from_png(path);
  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
  int height = cairo_image_surface_get_height(image);
  int width = cairo_image_surface_get_width(image);
  const guint8 *pixels = cairo_image_surface_get_data(image);
  int top = height;
  int bottom = 0;
  for (int i = 0; i < width * height; i++, pixels += 4)
    if (abs(pixels[0] - pixels[1]) > 40 || abs(pixels[1] - pixels[2]) > 40) {
      top = MIN(top, i / width);
      bottom = i / width + 1;
    }
  cairo_surface_destroy(image);
  return MAX(bottom - top, 0) / (double)height;
}

static void test_a_title_comes_out_as_typed(void) {
  PLOT("hover --to 1 -o a.pdf --title '%s' --set 'charts=[{signals: rate, title: \"x%s\"}]'", TITLE,
       TITLE);
  g_autoptr(LiftOutcome) text = read_pdf("a.pdf");
  g_assert_true(g_str_has_prefix(g_strchug(text->out), TITLE));
  lift_assert_contains(text->out, "x" TITLE);

  /* The others have no text to read, but no character may be taken for markup and get lost. */
  for (const char *const *type = (const char *const[]){"svg", "png", NULL}; *type; type++)
    for (const char *lost = "#<%&"; *lost; lost++) {
      g_autoptr(GString) less = g_string_new(TITLE);
      g_string_erase(less, strchr(TITLE, *lost) - TITLE, 1);
      PLOT("hover --to 1 --signals rate.p -o a.%s --title '%s'", *type, TITLE);
      PLOT("hover --to 1 --signals rate.p -o b.%s --title '%s'", *type, less->str);
      lift_outcome_free(lift_outcome_expect(lift_run_shell("cmp a.%s b.%s", *type, *type), 1));
    }
}

static void test_sources_overlay(void) {
  PLOT("step backflip --to 4 --signals position.z -o both.pdf");
  g_autoptr(LiftOutcome) text = read_pdf("both.pdf");
  lift_assert_contains(text->out, "Step responses");
  lift_assert_contains(text->out, "Backflip");
  lift_assert_contains(text->out, "setpoint");
  PLOT("step step step step step step step step --to 1 --kind spectrum --signals "
       "'rotor.*.speed,rate' -o many.pdf");
  g_autoptr(LiftOutcome) many = read_pdf("many.pdf");
  lift_assert_contains(many->out, "Frequency, Hz");
}

static void test_a_spectrum_names_its_peak(void) {
  PLOT("hover --to 10 --kind spectrum --signals 'sin(360 * 80 * time)' -o a.pdf");
  g_autoptr(LiftOutcome) text = read_pdf("a.pdf");
  lift_assert_contains(text->out, "eak at 80 Hz");
}

static void test_a_spike_of_one_step_shows(void) {
  PLOT("hover --to 300 --signals 'max(0, 1 - 1000 * abs(time - 7.001))' -o a.png");
  g_assert_cmpfloat(measure_color("a.png"), >, 0.5);
}

static void test_odd_signals_draw(void) {
  static const char *const odd[] = {"0/0",
                                    "1/0",
                                    "5",
                                    "1e300 * time",
                                    "1e-300 * time",
                                    "1e30 + time",
                                    "1 / (time - 0.5)",
                                    "sqrt(time - 0.9995)"};
  for (size_t i = 0; i < G_N_ELEMENTS(odd); i++) {
    PLOT("hover --to 1 --signals '%s' --kind spectrum -o a.svg", odd[i]);
    PLOT("hover --to 1 --signals '%s, %s' --kind xy -o a.pdf", odd[i], odd[(i + 2) % 8]);
    PLOT("hover --to 1 --signals '%s' -o a.png", odd[i]);
    if (i < 3)
      lift_assert_near(measure_color("a.png"), i == 2 ? 0.01 : 0, i == 2 ? 0.009 : 1e-9);
  }
}

static void test_faults(void) {
  static const char *const cases[][2] = {
      {"hover", "-o"},
      {"hover -o a.jpg", ".svg"},
      {"hover -o missing/a.png", "missing/a.png"},
      {"hover -o a.png --signals '1 + (2'", "at character 7"},
      {"hover -o a.png --signals position.x --kind xy", "two"},
      {"hover -o a.png --from 3 --to 2", "--from"},
      {"hover -o a.png --size 10x10", "10"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LiftOutcome) outcome = lift_run("plot %s", cases[i][0]);
    g_assert_cmpint(outcome->status, >, 0);
    lift_assert_contains(outcome->err, cases[i][1]);
    g_assert_cmpint(lift_folder_count_files(), ==, 0);
  }
}

static void test_a_sweep_is_drawn_from_its_shards(void) {
  for (int shard = 1; shard <= 2; shard++)
    lift_outcome_free(lift_outcome_expect(
        lift_run(
            "sweep x500 --vary vehicle.mass=-1:2:4 --vary vehicle.controller.law=pid,lqr --to 0.1 "
            "--report endurance,crash,stability --shard %d/2 -o %d.csv",
            shard, shard),
        0));
  PLOT("1.csv 2.csv -o a.pdf");
  g_autoptr(LiftOutcome) text = read_pdf("a.pdf");
  for (const char *const *part =
           LIFT_WORDS("endurance, s", "vehicle.mass, kg", "law lqr", "No run has a value");
       *part; part++)
    lift_assert_contains(text->out, *part);
  g_assert_null(strstr(text->out, "stability"));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  g_unsetenv("DISPLAY");
  lift_folder_add_test("/plot/a-title-comes-out-as-typed", test_a_title_comes_out_as_typed);
  lift_folder_add_test("/plot/sources-overlay", test_sources_overlay);
  lift_folder_add_test("/plot/a-spectrum-names-its-peak", test_a_spectrum_names_its_peak);
  lift_folder_add_test("/plot/a-spike-of-one-step-shows", test_a_spike_of_one_step_shows);
  lift_folder_add_test("/plot/odd-signals-draw", test_odd_signals_draw);
  lift_folder_add_test("/plot/a-sweep", test_a_sweep_is_drawn_from_its_shards);
  lift_folder_add_test("/plot/faults", test_faults);
  return g_test_run();
}
