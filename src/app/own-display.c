#include "app/own-display.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <unistd.h>

#define MARK "LIFTSCOPE_OWN_DISPLAY"

/* In the server. */
#define COOKIE_FD 3
#define NUMBER_FD 4

enum {
  COOKIE_BYTES = 16,
};

/* An Xauthority file with one entry for any address and display. It is in memory, so it cannot be
 * left behind, and stays open in the program that this process becomes. -1 after a failure. */
static int make_authority(void) {
  static const char head[] = "\xff\xff\0\0\0\0\0\x12MIT-MAGIC-COOKIE-1\0\x10";
  char entry[sizeof head - 1 + COOKIE_BYTES];
  memcpy(entry, head, sizeof head - 1);
  int file = memfd_create("authority", 0);
  bool ok = file >= 0 && getrandom(entry + sizeof head - 1, COOKIE_BYTES, 0) == COOKIE_BYTES &&
            write(file, entry, sizeof entry) == sizeof entry;
  return ok ? file : -1;
}

/* Ctrl+C must reach only the program, which has a file to close. */
static void detach(void *data G_GNUC_UNUSED) {
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

/* The server finds a free number, and writes it once it is ready. */
static char *start_server(const char *program, int authority) {
  const char *cookie_path = "/dev/fd/" G_STRINGIFY(COOKIE_FD);
  const char *const arguments[] = {
      program, "-screen",   "0",          "800x600x24",           "-nolisten", "tcp", "-noreset",
      "-auth", cookie_path, "-displayfd", G_STRINGIFY(NUMBER_FD), NULL};
  int ends[2];
  if (authority < 0 || !g_unix_open_pipe(ends, FD_CLOEXEC, NULL))
    return NULL;
  g_spawn_async_with_pipes_and_fds(
      NULL, arguments, NULL,
      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, detach,
      NULL, -1, -1, -1, (const int[]){authority, ends[1]}, (const int[]){COOKIE_FD, NUMBER_FD}, 2,
      NULL, NULL, NULL, NULL, NULL);
  close(ends[1]);
  FILE *answer = fdopen(ends[0], "r");
  char line[16] = "";
  bool is_ready = fgets(line, sizeof line, answer) != NULL;
  fclose(answer);
  return is_ready ? g_strconcat(":", g_strchomp(line), NULL) : NULL;
}

static char **make_environment(const char *display, int authority) {
  g_autofree char *file = g_strdup_printf("/dev/fd/%d", authority);
  const char *const values[][2] = {{"DISPLAY", display},
                                   {"XAUTHORITY", file},
                                   {"GDK_BACKEND", "x11"},
                                   {"GTK_A11Y", "none"},
                                   {MARK, "1"}};
  char **environment = g_environ_unsetenv(g_get_environ(), "WAYLAND_DISPLAY");
  for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
    environment = g_environ_setenv(environment, values[i][0], values[i][1], TRUE);
  return environment;
}

/* GTK tries to open a display only once in a process. */
void lift_own_display_enter(char **arguments, GError **error) {
  g_autofree char *program = g_find_program_in_path("Xvfb");
  if (!program) {
    lift_fail(error, LIFT_ERROR_FAILED,
              _("there is no display, and no Xvfb to stand in for one. Install it: on Debian and "
                "Ubuntu the package is xvfb, on Fedora xorg-x11-server-Xvfb."));
    return;
  }
  int authority = make_authority();
  g_autofree char *display = g_getenv(MARK) ? NULL : start_server(program, authority);
  g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
  if (display && self) {
    g_auto(GStrv) environment = make_environment(display, authority);
    execve(self, arguments, environment);
  }
  lift_fail(error, LIFT_ERROR_FAILED,
            _("there is no display, and %s did not give one. Run that by itself to see why."),
            program);
}
