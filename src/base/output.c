#include "base/output.h"

#include "base/error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct LiftOutput {
  char *name; /* as the user gave it, for messages */
  char *path; /* with links resolved, so that a link stays a link */
  char *partial_path;
  FILE *stream;
};

static gboolean fail_to_write(const LiftOutput *output, int code, GError **error) {
  const char *remedy = _("Choose another place.");
  if (code == ENOENT)
    remedy = _("Create the folder, or choose another.");
  else if (code == ENOSPC || code == EDQUOT)
    remedy = _("Free some space, or choose another disk.");
  else if (code == EISDIR)
    remedy = _("Name a file inside it.");
  /* Translators: a file, the system's reason, and what to do about it. */
  return lift_fail(error, LIFT_ERROR_FAILED, _("%s: cannot write: %s. %s"), output->name,
                   g_strerror(code), remedy);
}

/* Never takes over a partial file that exists: it may be all that is left of an earlier run, or
 * belong to one that is still going. */
static FILE *create_partial(LiftOutput *output) {
  const char *slash = strrchr(output->path, '/');
  const char *extension = strrchr(slash ? slash : output->path, '.');
  if (!extension)
    extension = strchr(output->path, '\0');
  g_autofree char *stem = g_strndup(output->path, extension - output->path);

  for (int attempt = 1;; attempt++) {
    g_autofree char *path = attempt == 1
                                ? g_strdup_printf("%s.partial%s", stem, extension)
                                : g_strdup_printf("%s-%d.partial%s", stem, attempt, extension);
    FILE *stream = fopen(path, "wbxe");
    if (stream) {
      output->partial_path = g_steal_pointer(&path);
      flock(fileno(stream), LOCK_EX | LOCK_NB);
    }
    if (stream || errno != EEXIST)
      return stream;
  }
}

gboolean lift_output_is_abandoned(const char *partial_path) {
  FILE *stream = fopen(partial_path, "rbe");
  gboolean is_free = stream && flock(fileno(stream), LOCK_SH | LOCK_NB) == 0;
  if (stream)
    fclose(stream);
  return is_free;
}

static FILE *open_stream(LiftOutput *output) {
  struct stat old;
  if (stat(output->path, &old) != 0)
    return errno == ENOENT && *output->path ? create_partial(output) : NULL;
  if (!S_ISREG(old.st_mode))
    return fopen(output->path, "wbe");
  if (access(output->path, W_OK) != 0)
    return NULL;

  FILE *stream = create_partial(output);
  if (stream)
    fchmod(fileno(stream), old.st_mode & 0777); /* a file system without modes may refuse */
  return stream;
}

LiftOutput *lift_output_new(const char *path, GError **error) {
  g_autoptr(LiftOutput) output = g_new0(LiftOutput, 1);
  if (!path) {
    output->name = g_strdup(_("standard output"));
    output->stream = stdout;
    return g_steal_pointer(&output);
  }

  char *resolved = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : NULL;
  output->name = g_filename_display_name(path);
  output->path = g_strdup(resolved ? resolved : path);
  free(resolved);
  output->stream = open_stream(output);
  if (!output->stream) {
    fail_to_write(output, errno, error);
    return NULL;
  }
  return g_steal_pointer(&output);
}

FILE *lift_output_get_stream(LiftOutput *output) {
  return output->stream;
}

const char *lift_output_get_partial_path(const LiftOutput *output) {
  return output->partial_path;
}

gboolean lift_output_check(LiftOutput *output, GError **error) {
  return !ferror(output->stream) || fail_to_write(output, errno ? errno : EIO, error);
}

gboolean lift_output_commit(LiftOutput *output, GError **error) {
  fflush(output->stream);
  if (!lift_output_check(output, error))
    return FALSE;
  if (!output->partial_path)
    return TRUE;
  if (fsync(fileno(output->stream)) != 0 || g_rename(output->partial_path, output->path) != 0)
    return fail_to_write(output, errno, error);
  g_clear_pointer(&output->partial_path, g_free);
  return TRUE;
}

static gboolean has_remains(LiftOutput *output) {
  struct stat status;
  return output->partial_path && fstat(fileno(output->stream), &status) == 0 && status.st_size > 0;
}

void lift_output_name_remains(LiftOutput *output, GError **error) {
  fflush(output->stream);
  if (!error || !*error || !has_remains(output))
    return;
  g_autofree char *message = (*error)->message;
  g_autofree char *name = g_filename_display_name(output->partial_path);
  (*error)->message = g_strdup_printf(_("%s What was written so far is in %s."), message, name);
}

gboolean lift_output_finish(LiftOutput *output, gboolean is_whole, GError **error) {
  if (is_whole && lift_output_commit(output, error))
    return TRUE;
  lift_output_name_remains(output, error);
  return FALSE;
}

void lift_output_discard(LiftOutput *output) {
  if (output->partial_path)
    g_unlink(output->partial_path);
  g_clear_pointer(&output->partial_path, g_free);
}

void lift_output_free(LiftOutput *output) {
  if (output->stream && output->stream != stdout) {
    fflush(output->stream);
    if (output->partial_path && !has_remains(output))
      g_unlink(output->partial_path);
    fclose(output->stream);
  }
  g_free(output->name);
  g_free(output->path);
  g_free(output->partial_path);
  g_free(output);
}
