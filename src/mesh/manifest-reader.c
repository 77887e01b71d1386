#include "mesh/manifest.h"

#include "base/error.h"
#include "base/number.h"
#include "schema/value.h"

#include <string.h>

enum {
  MOST_DEPTH = 32,
  MOST_WARNINGS = 20
};

typedef enum {
  NOWHERE = -1,
  BUNDLE,
  ARTICULATION,
  GROUP,
  MEMBER,
} Container;

static const LiftParam path_param = {.type = LIFT_PARAM_TEXT, .size = sizeof(LiftPath)};
static const LiftParam pivot_param = {.type = LIFT_PARAM_VECTOR, .min = -1e30, .max = 1e30};

/* A value is one of a section's, by its key, or has a parameter and an offset of its own. */
typedef struct {
  const char *name;
  int parent;
  const char *key;
  const LiftParam *param;
  size_t offset;
} Tag;

static const Tag tags[] = {
    [BUNDLE] = {"PSS_GEO_BUNDLE", .parent = NOWHERE},
    [ARTICULATION] = {"ARTICULATION", .parent = BUNDLE},
    [GROUP] = {"ARTICULATION_GROUP", .parent = ARTICULATION},
    [MEMBER] = {"GROUP_NAME", .parent = GROUP},
    {"OBJECT_NAME", BUNDLE, .key = "name"},
    {"METERS_TO_UNITS", BUNDLE, .key = "factor"},
    {"OBJ_FILE", BUNDLE, .param = &path_param, offsetof(LiftManifest, geometry)},
    {"MTL_FILE", BUNDLE, .param = &path_param, offsetof(LiftManifest, materials)},
    {"UP_AXIS", BUNDLE, .key = "up"},
    {"YAW", BUNDLE, .key = "yaw"},
    {"GROUP_ID", GROUP, .key = "id"},
    {"LOCAL_POINT", GROUP, .param = &pivot_param, offsetof(LiftGroup, pivot)},
    {"AXIS", GROUP, .key = "axis"},
    {"LIMIT", GROUP, .key = "limit"},
    {"SIGNAL", GROUP, .key = "signal"},
};

typedef struct {
  LiftManifest *manifest;
  const char *name;
  GPtrArray *warnings;
  int line;

  int open;                      /* the innermost known tag */
  int lines[G_N_ELEMENTS(tags)]; /* on which each opened, within its present parent; else 0 */
  int foreign_depth;             /* within an unknown element */
  LiftGroup *group;              /* that is open */
  GString *text;
} Reader;

G_GNUC_PRINTF(5, 6)
static void refuse(const Reader *reader, int line, const char *tag, GError **error,
                   const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  lift_fail(error, LIFT_ERROR_INPUT, "%s:%d: <%s>: %s", reader->name, line,
            lift_words_excerpt(tag).text, cause);
}

static void warn(const Reader *reader, const char *tag, const char *text) {
  if (reader->warnings && reader->warnings->len < MOST_WARNINGS)
    g_ptr_array_add(reader->warnings, g_strdup_printf("%s:%d: <%s>: %s", reader->name, reader->line,
                                                      lift_words_excerpt(tag).text, text));
}

/* What is not ours is kept, to be written back. */

/* Between groups, it waits as the postscript until a group follows. */
static GString *get_extras(const Reader *reader) {
  if (reader->group)
    return reader->group->extras;
  if (reader->open == ARTICULATION)
    return reader->manifest->postscript;
  return reader->open == NOWHERE ? reader->manifest->preface : reader->manifest->extras;
}

static void begin_extra(const Reader *reader) {
  int depth = reader->group ? 3 : reader->open == ARTICULATION ? 2 : reader->open != NOWHERE;
  if (reader->foreign_depth == 0)
    g_string_append_printf(get_extras(reader), "%*s", 2 * depth, "");
}

static void end_extra(const Reader *reader) {
  if (reader->foreign_depth == 0)
    g_string_append_c(get_extras(reader), '\n');
}

static void append_attributes(GString *xml, const char **keys, const char **values) {
  for (; *keys; keys++, values++) {
    g_autofree char *attribute = g_markup_printf_escaped(" %s=\"%s\"", *keys, *values);
    g_string_append(xml, attribute);
  }
}

static void open_foreign(Reader *reader, const char *name, const char **keys, const char **values) {
  begin_extra(reader);
  reader->foreign_depth++;
  g_string_append_printf(get_extras(reader), "<%s", name);
  append_attributes(get_extras(reader), keys, values);
  g_string_append_c(get_extras(reader), '>');
}

/* Other programs may have tags that we do not know, however like ours they are. */
static gboolean meet_unknown(const Reader *reader, const char *name, GError **error) {
  if (reader->open == NOWHERE) {
    refuse(reader, reader->line, name, error,
           _("this is no geobundle's manifest. Put all of it within one <%s>."), tags[BUNDLE].name);
    return FALSE;
  }
  const char *known[G_N_ELEMENTS(tags) + 1] = {0};
  for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
    known[i] = tags[i].name;
  const char *meant = lift_words_nearest(name, known);
  g_autofree char *text =
      meant
          ? g_strdup_printf(_("this tag is unknown, and has no effect. Did you mean <%s>?"), meant)
          : g_strdup(_("this tag is unknown, and has no effect."));
  warn(reader, name, text);
  return TRUE;
}

/* Elements */

static int find_tag(const char *name) {
  for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
    if (lift_words_equal(name, tags[i].name))
      return (int)i;
  return NOWHERE;
}

static void open_known(Reader *reader, int index, const char **keys, const char **values,
                       GError **error) {
  const Tag *tag = &tags[index];
  bool repeats = index == ARTICULATION || index == GROUP || index == MEMBER;
  if (tag->parent != reader->open && reader->open != NOWHERE)
    refuse(reader, reader->line, tag->name, error,
           _("it does not belong within the <%s> of line %d. Close that first, or move this."),
           tags[reader->open].name, reader->lines[reader->open]);
  else if (tag->parent != reader->open)
    refuse(reader, reader->line, tag->name, error, _("it belongs within <%s>. Move it there."),
           tags[tag->parent].name);
  else if (reader->lines[index] > 0 && !repeats)
    refuse(reader, reader->line, tag->name, error,
           _("it is given twice, first on line %d. Remove one."), reader->lines[index]);
  else if (index == GROUP && reader->manifest->groups->len == LIFT_MAX_GROUPS)
    refuse(reader, reader->line, tag->name, error,
           _("there are more than the limit of %d. Use fewer."), LIFT_MAX_GROUPS);
  if (*error)
    return;

  for (size_t i = 0; i < G_N_ELEMENTS(tags); i++)
    reader->lines[i] = tags[i].parent == index ? 0 : reader->lines[i];
  reader->lines[index] = reader->line;
  reader->open = index;
  g_string_truncate(reader->text, 0);
  if (index == BUNDLE)
    append_attributes(reader->manifest->attributes, keys, values);
  else if (*keys)
    warn(reader, tag->name, _("its attributes have no effect, and saving drops them."));
  if (index == GROUP) {
    reader->group = lift_manifest_add_group(reader->manifest);
    g_string_assign(reader->group->preface, reader->manifest->postscript->str);
    g_string_truncate(reader->manifest->postscript, 0);
  }
}

static void on_start(GMarkupParseContext *context G_GNUC_UNUSED, const char *name,
                     const char **keys, const char **values, void *data, GError **error) {
  Reader *reader = data;
  if (reader->foreign_depth >= MOST_DEPTH)
    refuse(reader, reader->line, name, error,
           _("it is nested deeper than the limit of %d. Remove it."), MOST_DEPTH);
  else if (reader->foreign_depth == 0 && find_tag(name) != NOWHERE)
    open_known(reader, find_tag(name), keys, values, error);
  else if (reader->foreign_depth > 0 || meet_unknown(reader, name, error))
    open_foreign(reader, name, keys, values);
}

static gboolean parse_vector(const LiftParam *param, const char *text, double *numbers,
                             GError **error) {
  g_auto(GStrv) parts = lift_number_split(text);
  if (g_strv_length(parts) != 3)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("“%s” is not three numbers. Write x, y and z like 0 0 1."),
                     lift_words_excerpt(text).text);
  for (int i = 0; i < 3; i++)
    if (!lift_value_parse_number(param, parts[i], &numbers[i], error))
      return FALSE;
  return TRUE;
}

static gboolean parse_value(const Reader *reader, const Tag *tag, const char *text,
                            GError **error) {
  LiftSlot slot = {tag->param, tag->offset};
  void *values = reader->group ? (void *)reader->group : reader->manifest;
  if (tag->key) {
    slot = lift_section_find(reader->group ? &lift_hinge_section : &lift_bundle_section, tag->key);
    values = reader->group ? (void *)&reader->group->hinge : &reader->manifest->params;
  }
  if (!*text || lift_value_is_reset(slot.param, text))
    return TRUE;
  return slot.param->type == LIFT_PARAM_VECTOR
             ? parse_vector(slot.param, text, lift_slot_get(slot, values), error)
             : lift_value_parse(slot.param, text, lift_slot_get(slot, values), error);
}

static void close_known(Reader *reader, GError **error) {
  const Tag *tag = &tags[reader->open];
  int line = reader->lines[reader->open];
  g_autofree char *text = g_strstrip(g_strdup(reader->text->str));
  g_autoptr(GError) cause = NULL;
  if (reader->open == GROUP && reader->group->members->len == 0)
    refuse(reader, line, tag->name, error, _("it names no part. Add a <%s>."), tags[MEMBER].name);
  else if (reader->open == MEMBER && !*text)
    refuse(reader, line, tag->name, error, _("it is empty. Write the name of a part in it."));
  else if (reader->open == MEMBER)
    lift_group_add_member(reader->group, text, line);
  else if (reader->open > MEMBER && !parse_value(reader, tag, text, &cause))
    refuse(reader, line, tag->name, error, "%s", cause->message);
  if (reader->open == GROUP)
    reader->group = NULL;
  reader->open = tag->parent;
}

static void on_end(GMarkupParseContext *context G_GNUC_UNUSED, const char *name, void *data,
                   GError **error) {
  Reader *reader = data;
  if (reader->foreign_depth == 0) {
    close_known(reader, error);
    return;
  }
  g_string_append_printf(get_extras(reader), "</%s>", name);
  reader->foreign_depth--;
  end_extra(reader);
}

static void on_text(GMarkupParseContext *context G_GNUC_UNUSED, const char *start, size_t length,
                    void *data, GError **error) {
  Reader *reader = data;
  g_autofree char *text = g_strndup(start, length);
  if (reader->foreign_depth > 0) {
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    g_string_append(get_extras(reader), escaped);
  } else if (reader->open >= MEMBER) {
    g_string_append(reader->text, text);
  } else if (reader->open != NOWHERE) {
    int line = reader->line;
    for (const char *at = g_strchug(text); (at = strchr(at, '\n')); at++)
      line--;
    if (*text)
      refuse(reader, line, tags[reader->open].name, error,
             _("“%s” stands in it outside any tag. Put it in one, or remove it."),
             lift_words_excerpt(g_strchomp(text)).text);
  }
}

static void on_remark(GMarkupParseContext *context G_GNUC_UNUSED, const char *start, size_t length,
                      void *data, GError **error G_GNUC_UNUSED) {
  Reader *reader = data;
  g_autofree char *text = g_strndup(start, length);
  /* We write Unicode, whatever the file was in. */
  if (g_str_has_prefix(text, "<?xml ") && strstr(text, "encoding") && !strcasestr(text, "utf-"))
    return;
  begin_extra(reader);
  g_string_append(get_extras(reader), text);
  end_extra(reader);
}

/* GLib's message starts with a place of its own, which is one line too far at the end of a line. */
static void refuse_syntax(const Reader *reader, const GError *cause, GError **error) {
  const char *colon = strstr(cause->message, ": ");
  g_autofree char *text = g_utf8_make_valid(colon ? colon + 2 : cause->message, -1);
  if (reader->open == NOWHERE)
    refuse(reader, reader->line, tags[BUNDLE].name, error, _("this is not well-formed XML: %s."),
           text);
  else
    refuse(reader, reader->line, tags[reader->open].name, error,
           _("this is not well-formed XML: %s. Check it from line %d, where it opens."), text,
           reader->lines[reader->open]);
}

LiftManifest *lift_manifest_parse(const char *text, const char *name, GPtrArray *warnings,
                                  GError **error) {
  static const GMarkupParser parser = {on_start, on_end, on_text, on_remark, NULL};
  g_autoptr(LiftManifest) manifest = lift_manifest_new();
  g_autoptr(GString) content = g_string_new(NULL);
  Reader reader = {manifest, name, warnings, .open = NOWHERE, .text = content};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);
  g_autoptr(GError) cause = NULL;
  for (size_t length = 0; !cause && *text; text += length) {
    length = strcspn(text, "\n");
    length += text[length] == '\n';
    reader.line++;
    g_markup_parse_context_parse(context, text, (gssize)length, &cause);
  }
  reader.line = MAX(reader.line, 1);
  if (!cause && g_markup_parse_context_end_parse(context, &cause) && reader.lines[BUNDLE] == 0)
    refuse(&reader, reader.line, tags[BUNDLE].name, &cause,
           _("it is missing. Put all of the manifest within one."));
  if (!cause)
    return g_steal_pointer(&manifest);
  if (cause->domain == G_MARKUP_ERROR)
    refuse_syntax(&reader, cause, error);
  else
    g_propagate_error(error, g_steal_pointer(&cause));
  return NULL;
}
