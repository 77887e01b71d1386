#include "edit/rescue.h"

#include "base/error.h"
#include "base/text-file.h"
#include "schema/yaml-tree.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A copy is the scenario's text under one more line, a comment, so it also opens as it is. That
 * line has this mark, then the fields, each escaped as in a URI and ended by a space. */
#define MARK "# liftscope-unsaved 1 "

enum {
  TITLE,
  FOLDER,
  PATH, /* empty if there is no file */
  CHECKSUM,
  FIELD_COUNT
};

struct LiftRescue {
  char *path;
  int lock;      /* -1 while it has no file */
  char **fields; /* of one that was found, as is the text */
  char *text;
};

static char *dup_folder(void) {
  return g_build_filename(g_get_user_state_dir(), "liftscope", "unsaved", NULL);
}

static char *dup_lock_path(const LiftRescue *rescue) {
  return g_strconcat(rescue->path, ".lock", NULL);
}

/* The copy itself is replaced at each change, so the lock needs a file of its own. */
static bool lock(LiftRescue *rescue) {
  g_autofree char *path = dup_lock_path(rescue);
  rescue->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (rescue->lock >= 0 && flock(rescue->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(rescue->lock);
    rescue->lock = -1;
  }
  return rescue->lock >= 0;
}

static LiftRescue *new_named(const char *name) {
  g_autofree char *folder = dup_folder();
  return g_memdup2(&(LiftRescue){g_build_filename(folder, name, NULL), -1, NULL, NULL},
                   sizeof(LiftRescue));
}

LiftRescue *lift_rescue_new(void) {
  g_autofree char *name = g_strdup_printf("%020" G_GINT64_FORMAT "-%08x" LIFT_SUFFIX,
                                          g_get_real_time(), g_random_int());
  return new_named(name);
}

void lift_rescue_free(LiftRescue *rescue) {
  if (rescue->lock >= 0)
    close(rescue->lock);
  g_free(rescue->path);
  g_strfreev(rescue->fields);
  g_free(rescue->text);
  g_free(rescue);
}

gboolean lift_rescue_keep(LiftRescue *rescue, const LiftDraft *draft, GError **error) {
  g_autofree char *folder = dup_folder();
  if (g_mkdir_with_parents(folder, 0700) != 0 || (rescue->lock < 0 && !lock(rescue))) {
    const char *cause = g_strerror(errno);
    g_autofree char *name = g_filename_display_name(folder);
    return lift_fail(error, LIFT_ERROR_FAILED, _("%s: cannot write: %s."), name, cause);
  }
  const LiftScenario *scenario = lift_draft_get_scenario(draft);
  const LiftSource *source = &scenario->document.source;
  g_autofree char *home = g_canonicalize_filename(source->folder, NULL);
  const char *fields[FIELD_COUNT] = {lift_scenario_get_title(scenario), home,
                                     source->path ? source->path : "",
                                     lift_draft_get_checksum(draft)};
  g_autoptr(GString) copy = g_string_new(MARK);
  for (int i = 0; i < FIELD_COUNT; i++)
    g_string_append_c(g_string_append_uri_escaped(copy, fields[i], "/", FALSE), ' ');
  g_string_append_printf(copy, "\n%s", source->text);
  return lift_text_file_write(rescue->path, copy->str, NULL, error);
}

void lift_rescue_discard(LiftRescue *rescue) {
  if (rescue->lock < 0)
    return;
  g_autofree char *lock_path = dup_lock_path(rescue);
  g_unlink(rescue->path);
  g_unlink(lock_path);
  close(rescue->lock);
  rescue->lock = -1;
}

/* What a later version wrote is left for that version. */
static bool read_copy(LiftRescue *rescue) {
  g_autofree char *copy = lift_text_file_read(rescue->path, 2UL * LIFT_YAML_MAX_BYTES, NULL);
  char *end = copy && g_str_has_prefix(copy, MARK) ? strchr(copy, '\n') : NULL;
  if (!end)
    return false;
  *end = '\0';
  g_auto(GStrv) escaped = g_strsplit(copy + strlen(MARK), " ", -1);
  rescue->text = g_strdup(end + 1);
  rescue->fields = g_new0(char *, FIELD_COUNT + 1);
  for (int i = 0; i < FIELD_COUNT; i++)
    if (!escaped[i] || !(rescue->fields[i] = g_uri_unescape_string(escaped[i], NULL)))
      return false;
  return g_utf8_validate(rescue->fields[TITLE], -1, NULL);
}

LiftRescue *lift_rescue_find(void) {
  g_autofree char *folder = dup_folder();
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  LiftRescue *newest = NULL;
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    if (!g_str_has_suffix(name, LIFT_SUFFIX))
      continue;
    g_autoptr(LiftRescue) rescue = new_named(name);
    if ((!newest || strcmp(rescue->path, newest->path) > 0) && lock(rescue) && read_copy(rescue)) {
      g_clear_pointer(&newest, lift_rescue_free);
      newest = g_steal_pointer(&rescue);
    }
  }
  return newest;
}

const char *lift_rescue_get_title(const LiftRescue *rescue) {
  return rescue->fields[TITLE];
}

LiftDraft *lift_rescue_open(const LiftRescue *rescue, GError **error) {
  char **fields = rescue->fields;
  g_auto(LiftSource) source = *fields[PATH] ? lift_source_locate(fields[PATH])
                                            : (LiftSource){.name = g_intern_string(fields[TITLE])};
  source.folder = g_intern_string(fields[FOLDER]);
  source.text = g_ref_string_new(rescue->text);
  g_autoptr(GError) cause = NULL;
  LiftDraft *draft = lift_draft_restore(&source, fields[CHECKSUM], &cause);
  g_autofree char *name = g_filename_display_name(rescue->path);
  if (!draft)
    lift_fail(error, LIFT_ERROR_INPUT, _("The edits cannot be restored. Their text is in %s.\n%s"),
              name, cause->message);
  return draft;
}
