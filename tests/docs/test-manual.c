/* Runs every shell command of the manual, page by page, in a folder with the files that they name.
 * What they give is checked elsewhere, so windows close at once and long work is cut short. */
#include "log/logs.h"
#include "support/folder.h"
#include "support/models.h"
#include "support/process.h"

#define SUCCEED(...) lift_outcome_free(lift_outcome_expect(lift_run_shell(__VA_ARGS__), 0))

static const char shortened[] =
    "#!/bin/sh\n"
    "case \"$*\" in\n"
    "render*--at*) ;;\n"
    "render*) set -- \"$@\" --duration 0.05 ;;\n"
    "sweep*) set -- \"$@\" --from 0 --to 0.02 ;;\n"
    "analyze* | compare* | convert* | fit* | info* | list | plot* | run*) ;;\n"
    "*) set -- \"$@\" --quit-after 0.01 ;;\n"
    "esac\n"
    "exec \"$LIFTSCOPE\" \"$@\"\n";

static const char installed[] =
    "pc=$(find \"$PWD/root\" -name liftscope.pc)\n"
    "export PKG_CONFIG_PATH=\"${pc%/*}\" PKG_CONFIG_SYSROOT_DIR=\"$PWD/root\"\n"
    "export LD_LIBRARY_PATH=\"${pc%/*/*}\" PATH=\"$PWD/bin:$PATH\" HOME=\"$PWD\"\n"
    "export SLURM_CPUS_PER_TASK=2 SLURM_ARRAY_TASK_ID=1\n";

static void write_px4_flight_with_gyro(const char *path) {
  g_autoptr(GString) file = make_px4_flight(6);
  ulog_define(file, "sensor_combined:uint64_t timestamp;float[3] gyro_rad;");
  ulog_subscribe(file, 4, 0, "sensor_combined");
  for (guint64 step = 0; step <= 600; step++)
    ulog_record(file, 4, 1000000 + step * 10000, BYTES(float, sinf((float)step), 0, 0));
  g_assert_true(g_file_set_contents(path, file->str, (gssize)file->len, NULL));
}

static void write_ardupilot_flight(const char *path) {
  g_autoptr(GString) file = g_string_new(NULL);
  flash_define(file, 1, 20, "ATT", "Qfff", "TimeUS,Roll,Pitch,Yaw");
  flash_define(file, 2, 20, "XKF1", "Qfff", "TimeUS,PN,PE,PD");
  for (guint64 step = 0; step <= 400; step++) {
    float phase = (float)(step * step) / 8000;
    put(flash_record(file, 1, step * 100000), BYTES(float, 5 * sinf(phase), 0, 0));
    put(flash_record(file, 2, step * 100000), BYTES(float, 0, -sinf(phase), -5));
  }
  g_assert_true(g_file_set_contents(path, file->str, (gssize)file->len, NULL));
}

static void furnish(void) {
  lift_folder_write("liftscope", shortened);
  SUCCEED("meson install -C \"$G_TEST_BUILDDIR/..\" --no-rebuild --destdir \"$PWD/root\" && "
          "cp -r \"$G_TEST_SRCDIR/../examples\" \"$G_TEST_SRCDIR/../include\" . && "
          "install -D liftscope bin/liftscope && install -D liftscope build-aux/run");
  write_px4_flight_with_gyro("flight.ulg");
  write_ardupilot_flight("flight.bin");
  write_helicopter("my-drone.obj");
  lift_folder_write("light.lift.yaml", "{vehicle: {base: x500, mass: 1.5}, duration: 1}");
  lift_folder_write("heavy.lift.yaml", "{vehicle: {base: x500, mass: 2.5}, duration: 1}");
  lift_folder_write("my-quad.lift.yaml", "vehicle: {base: x500, mass: 1.8}");
  lift_folder_write("valley.asc",
                    "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 90\n1 2\n3 4\n");
}

/* Those that build or test the program are left out. Returns how many blocks there were. */
static guint run_page(const char *path) {
  g_autofree char *text = lift_folder_read(path);
  g_auto(GStrv) parts = g_strsplit(text, "```sh\n", -1);
  for (char **part = parts + 1; *part; part++) {
    g_autofree char *block = g_strndup(*part, strstr(*part, "```") - *part);
    g_autofree char *script = g_strconcat(installed, block, NULL);
    if (g_regex_match_simple("^(meson|pip|build-aux/test)", block, G_REGEX_MULTILINE, 0))
      continue;
    lift_folder_write("block.sh", script);
    SUCCEED("sh -ex block.sh >/dev/null");
  }
  return g_strv_length(parts) - 1;
}

static void test_all_commands_work(void) {
  furnish();
  g_autoptr(LiftOutcome) listed = lift_run_shell(
      "printf '%%s\\n' \"$G_TEST_SRCDIR\"/../README.md \"$G_TEST_SRCDIR\"/../docs/*.md");
  g_auto(GStrv) pages = g_strsplit(g_strchomp(listed->out), "\n", -1);
  guint count = 0;
  for (char **page = pages; *page; page++)
    count += run_page(*page);
  g_assert_cmpuint(count, >, 15);
  SUCCEED("test -s flip.mp4 && test -s vibration.pdf && test -s whole.csv && test -s climb.ulg");
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/manual/all-commands-work", test_all_commands_work);
  return g_test_run();
}
