#include "mesh/import.h"

#include "base/error.h"
#include "base/installation.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

static GSubprocess *start(const char *path, const char *materials, int result, GError **error) {
  const char *chosen = g_getenv("LIFTSCOPE_IMPORT");
  g_autofree char *program = chosen ? g_strdup(chosen) : lift_installation_find("liftscope-import");
  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_subprocess_launcher_take_fd(launcher, fcntl(result, F_DUPFD_CLOEXEC, 0), LIFT_IMPORT_RESULT_FD);
  g_autoptr(GError) cause = NULL;
  GSubprocess *process =
      g_subprocess_launcher_spawn(launcher, &cause, program, path, materials, NULL);
  if (!process)
    lift_fail(error, LIFT_ERROR_FAILED,
              _("the reader of models cannot start: %s. Install Liftscope again."), cause->message);
  return process;
}

static gboolean follow(GSubprocess *process, LiftImportWatch *watch, GError **error) {
  g_autoptr(GDataInputStream) lines =
      g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
  for (char *line; (line = g_data_input_stream_read_line(lines, NULL, watch->cancellable, NULL));
       g_free(line))
    g_atomic_int_set(&watch->percent, (int)MIN(g_ascii_strtoull(line, NULL, 10), 100));
  if (g_subprocess_wait(process, watch->cancellable, error))
    return TRUE;
  g_subprocess_force_exit(process);
  return FALSE;
}

static void explain(GSubprocess *process, GBytes *result, GError **error) {
  int status = g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process) : -1;
  int signal = g_subprocess_get_if_signaled(process) ? g_subprocess_get_term_sig(process) : 0;
  if (status == LIFT_IMPORT_REFUSED && g_bytes_get_size(result) > 0) {
    g_autofree char *text =
        g_utf8_make_valid(g_bytes_get_data(result, NULL), (gssize)g_bytes_get_size(result));
    lift_fail(error, LIFT_ERROR_INPUT, "%s", text);
  } else if (signal == SIGXCPU || signal == SIGKILL) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("reading it took too much time or memory. It may be damaged; export it again, with "
                "less detail."));
  } else {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("the reader of models broke down on it, so it is probably damaged. Export it "
                "again, perhaps in another format."));
  }
}

static LiftMesh *run(const char *path, const char *materials, int result, LiftImportWatch *watch,
                     GError **error) {
  g_autoptr(GSubprocess) process = start(path, materials, result, error);
  if (!process || !follow(process, watch, error))
    return NULL;
  g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(result, FALSE, error);
  if (!mapped)
    return NULL;
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapped);
  LiftMesh *mesh = g_subprocess_get_successful(process) ? lift_mesh_unpack(bytes) : NULL;
  if (!mesh)
    explain(process, bytes, error);
  return mesh;
}

LiftMesh *lift_import(const char *path, const char *materials, LiftImportWatch *watch,
                      GError **error) {
  int result = memfd_create("liftscope-mesh", MFD_CLOEXEC);
  if (result < 0) {
    lift_fail(error, LIFT_ERROR_FAILED, _("there is no room to read it: %s. Close other programs."),
              g_strerror(errno));
    return NULL;
  }
  LiftMesh *mesh = run(path, materials, result, watch ? watch : &(LiftImportWatch){0}, error);
  close(result);
  return mesh;
}
