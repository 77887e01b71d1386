/* The examples, built outside the checkout against an installation. */
#include "support/asserts.h"
#include "support/folder.h"
#include "support/process.h"

#define SUCCEED(...) lift_outcome_expect(lift_run_shell(__VA_ARGS__), 0)

#define INSTALLED                                                                        \
  "pc=$(find \"$PWD/root\" -name liftscope.pc) && export PKG_CONFIG_PATH=\"${pc%%/*}\" " \
  "PKG_CONFIG_SYSROOT_DIR=\"$PWD/root\" LD_LIBRARY_PATH=\"${pc%%/*/*}\" && "             \
  "PATH=\"$(dirname \"$(find \"$PWD/root\" -name liftscope-import)\"):$PATH\" && "

static void test_programs_build_with_pkg_config(void) {
  lift_outcome_free(
      SUCCEED("meson install -C \"$G_TEST_BUILDDIR/..\" --no-rebuild --destdir \"$PWD/root\" && "
              "cp \"$(find root -name examples)\"/*.c ."));
  g_autoptr(LiftOutcome) flown = SUCCEED(
      INSTALLED
      "cc $LIFT_CFLAGS -std=c99 -Wall -Werror fly.c $(pkg-config --cflags --libs liftscope) "
      "-o fly && ./fly && liftscope info climb.ulg");
  lift_assert_contains(flown->out, "It is 5.0 m up.");
  lift_assert_contains(flown->out, "position.z");
  lift_outcome_free(SUCCEED(
      INSTALLED "cc -shared -fPIC $(pkg-config --cflags liftscope) controller.c -o mine.so -lm && "
                "liftscope run step --controller mine.so --signals controller.roll_error"));

  g_autoptr(LiftOutcome) exported =
      SUCCEED(INSTALLED "nm -D --defined-only \"$LD_LIBRARY_PATH/libliftscope.so\" | sed -n 's/.* "
                        "[^A] \\([^@]*\\).*/\\1/p' | sort");
  g_autoptr(LiftOutcome) declared =
      SUCCEED("sed -n 's/^[a-zA-Z].*\\(liftscope_[a-z_]*\\)(.*/\\1/p' \"$(find root -name "
              "liftscope.h | head -n 1)\" | sort");
  lift_assert_contains(declared->out, "liftscope_open\n");
  g_assert_cmpstr(exported->out, ==, declared->out);
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  lift_folder_add_test("/outside/programs", test_programs_build_with_pkg_config);
  return g_test_run();
}
