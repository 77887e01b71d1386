#include "log/ulog-formats.h"

enum {
  LARGEST_RECORD = G_MAXUINT16 - 2,
  DEEPEST_NESTING = 16,
  LONGEST_NAME = 200,
};

typedef struct {
  char *type, *name;
  size_t count;
  bool is_array;
} Member;

typedef struct {
  GArray *members;
  bool is_measured; /* or on the way to it, so that one which holds itself has no size */
  int depth;
  LiftUlogSize size;
} Format;

struct LiftUlogFormats {
  GHashTable *by_name;
};

LiftFieldType lift_ulog_find_type(const char *name) {
  static const struct {
    const char *name;
    LiftFieldType type;
  } types[] = {{"float", LIFT_FIELD_FLOAT},   {"double", LIFT_FIELD_DOUBLE},
               {"bool", LIFT_FIELD_UINT8},    {"char", LIFT_FIELD_TEXT},
               {"int8_t", LIFT_FIELD_INT8},   {"uint8_t", LIFT_FIELD_UINT8},
               {"int16_t", LIFT_FIELD_INT16}, {"uint16_t", LIFT_FIELD_UINT16},
               {"int32_t", LIFT_FIELD_INT32}, {"uint32_t", LIFT_FIELD_UINT32},
               {"int64_t", LIFT_FIELD_INT64}, {"uint64_t", LIFT_FIELD_UINT64}};
  for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
    if (g_str_equal(types[i].name, name))
      return types[i].type;
  return LIFT_FIELD_NONE;
}

static void clear_member(void *member) {
  g_free(((Member *)member)->type);
  g_free(((Member *)member)->name);
}

static void free_format(void *format) {
  g_array_unref(((Format *)format)->members);
  g_free(format);
}

LiftUlogFormats *lift_ulog_formats_new(void) {
  LiftUlogFormats *formats = g_new(LiftUlogFormats, 1);
  formats->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_format);
  return formats;
}

void lift_ulog_formats_free(LiftUlogFormats *formats) {
  g_hash_table_unref(formats->by_name);
  g_free(formats);
}

/* Such as "float[3] xyz". What is malformed has a type that no format has. */
static Member parse_member(const char *text) {
  size_t length = strcspn(text, "[ ");
  const char *space = strchr(text, ' ');
  bool is_array = text[length] == '[';
  guint64 count = is_array ? g_ascii_strtoull(text + length + 1, NULL, 10) : 1;
  return (Member){g_strndup(text, space ? length : 0),
                  g_utf8_make_valid(space ? space + 1 : "",
                                    (gssize)strnlen(space ? space + 1 : "", LONGEST_NAME)),
                  MIN(count, LARGEST_RECORD + 1), is_array};
}

void lift_ulog_formats_add(LiftUlogFormats *formats, const char *text, size_t size) {
  g_autofree char *line = lift_field_dup_line(text, size);
  char *colon = strchr(line, ':');
  if (!colon || colon == line)
    return;
  *colon = '\0';
  if (g_hash_table_contains(formats->by_name, line))
    return;
  Format *format = g_new0(Format, 1);
  format->members = g_array_new(FALSE, FALSE, sizeof(Member));
  g_array_set_clear_func(format->members, clear_member);
  g_auto(GStrv) parts = g_strsplit(colon + 1, ";", -1);
  for (char **part = parts; *part; part++) {
    Member member = parse_member(g_strstrip(*part));
    if (**part && member.count > 0)
      g_array_append_val(format->members, member);
    else
      clear_member(&member);
  }
  g_hash_table_insert(formats->by_name, g_steal_pointer(&line), format);
}

static bool is_padding(const Member *member) {
  return g_str_has_prefix(member->name, "_padding");
}

/* NULL if it has no size. */
static const Format *measure(LiftUlogFormats *formats, const char *name, int level) {
  Format *format = g_hash_table_lookup(formats->by_name, name);
  if (!format || format->is_measured || level > DEEPEST_NESTING)
    return format && format->size.whole > 0 ? format : NULL;
  format->is_measured = true;
  LiftUlogSize size = {0};
  for (guint i = 0; i < format->members->len; i++) {
    const Member *member = &g_array_index(format->members, Member, i);
    LiftFieldType type = lift_ulog_find_type(member->type);
    const Format *inner = type ? NULL : measure(formats, member->type, level + 1);
    size_t one = inner ? inner->size.whole : lift_field_type_get_size(type);
    format->depth = inner ? MAX(format->depth, inner->depth + 1) : format->depth;
    size.whole += member->count * one;
    size.least = is_padding(member) ? size.least : size.whole;
    if (one == 0 || size.whole > LARGEST_RECORD || format->depth > DEEPEST_NESTING)
      return NULL;
  }
  format->size = size;
  return size.whole > 0 ? format : NULL;
}

LiftUlogSize lift_ulog_formats_measure(LiftUlogFormats *formats, const char *name) {
  const Format *format = measure(formats, name, 0);
  return format ? format->size : (LiftUlogSize){0};
}

typedef struct {
  LiftUlogFormats *formats;
  LiftLog *log;
  LiftStream *stream;
  GString *path;
  GError **error;
} Unfolding;

static gboolean unfold(const Unfolding *unfolding, const Format *format, size_t offset) {
  GString *path = unfolding->path;
  size_t stem = path->len;
  for (guint i = 0; i < format->members->len; i++) {
    const Member *member = &g_array_index(format->members, Member, i);
    LiftFieldType type = lift_ulog_find_type(member->type);
    const Format *inner = type ? NULL : measure(unfolding->formats, member->type, 0);
    size_t one = inner ? inner->size.whole : lift_field_type_get_size(type);
    for (size_t j = 0; j < member->count && type != LIFT_FIELD_TEXT && !is_padding(member); j++) {
      g_string_append(g_string_truncate(path, stem), member->name);
      if (member->is_array)
        g_string_append_printf(path, "[%zu]", j);
      g_string_append(path, inner ? "." : "");
      LiftField field = {path->str, type, .scale = 1, .offset = offset + j * one};
      if (!(inner ? unfold(unfolding, inner, field.offset)
                  : lift_log_add_field(unfolding->log, unfolding->stream, field, unfolding->error)))
        return FALSE;
    }
    offset += member->count * one;
  }
  return TRUE;
}

gboolean lift_ulog_formats_add_fields(LiftUlogFormats *formats, LiftLog *log, LiftStream *stream,
                                      GError **error) {
  g_autoptr(GString) path = g_string_new(NULL);
  return unfold(&(Unfolding){formats, log, stream, path, error}, measure(formats, stream->name, 0),
                0);
}
