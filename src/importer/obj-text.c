#include "importer/texts.h"

#include "base/error.h"
#include "base/text-file.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* In the order in which a face's corner names them. */
enum {
  POSITIONS,
  PLACES,
  NORMALS,
  KINDS
};

typedef struct {
  LiftHarvest *harvest;
  LiftMtlText *mtl;
  bool takes_libraries;

  GString *vertices, *faces; /* all of the first go before the second */
  gint64 counts[KINDS];
  gint64 highest; /* of the indices of positions, which may run ahead of their count */
  int highest_line;
  bool has_colors; /* as the first vertex has it, since Assimp wants them for all or for none */
  size_t triangles;

  char *object, *group; /* as last named; either may be NULL */
  bool part_changed;
  int line;
} Rewriter;

static const char *const keywords[KINDS] = {"v", "vt", "vn"};

/* Ends the next word, and returns it; NULL at the end of the line or at a comment. */
static char *take_word(char **rest) {
  char *word = *rest;
  while (*word == ' ' || *word == '\t')
    word++;
  char *end = word;
  while (*end && *end != ' ' && *end != '\t' && *end != '#')
    end++;
  *rest = *end && *end != '#' ? end + 1 : end;
  *end = '\0';
  return end > word ? word : NULL;
}

static const char *skip_digits(const char *text) {
  while (g_ascii_isdigit(*text))
    text++;
  return text;
}

/* Also turns a decimal comma into a point. */
static bool is_number(char *word) {
  const char *start = word + (*word == '-' || *word == '+');
  const char *end = skip_digits(start);
  bool has_digits = end > start;
  if (*end == '.' || *end == ',') {
    word[end - word] = '.';
    has_digits |= g_ascii_isdigit(end[1]);
    end = skip_digits(end + 1);
  }
  if ((*end == 'e' || *end == 'E') && g_ascii_isdigit(end[1 + (end[1] == '-' || end[1] == '+')]))
    end = skip_digits(end + 2);
  return has_digits && !*end;
}

/* Assimp does not count a number that starts with its point. */
static void append_number(GString *text, const char *word) {
  g_string_append_c(text, ' ');
  if (*word == '-')
    g_string_append_c(text, '-');
  word += *word == '-' || *word == '+';
  if (*word == '.')
    g_string_append_c(text, '0');
  g_string_append(text, word);
}

/* Only a position must be sound; exporters do write "nan" for the normals of slivers. */
static gboolean add_vertex(Rewriter *rewriter, int kind, char *rest, GError **error) {
  char *words[6] = {0};
  int count = 0;
  while (count < 6 && (words[count] = take_word(&rest)))
    count++;
  if (kind == POSITIONS && count < 3)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("line %d: this vertex has fewer than three numbers. The file may be cut "
                       "short; export it again."),
                     rewriter->line);

  g_string_append(rewriter->vertices, keywords[kind]);
  rewriter->has_colors |= kind == POSITIONS && rewriter->counts[kind] == 0 && count == 6;
  int wanted = kind == PLACES ? 2 : kind == POSITIONS && rewriter->has_colors ? 6 : 3;
  for (int i = 0; i < wanted; i++) {
    bool is_sound = i < count && is_number(words[i]);
    if (!is_sound && kind == POSITIONS && i < 3)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("line %d: “%s” is no number. Correct it, or export the model again."),
                       rewriter->line, lift_words_excerpt(words[i]).text);
    append_number(rewriter->vertices, is_sound ? words[i] : i < 3 ? "0" : "1");
  }
  g_string_append_c(rewriter->vertices, '\n');
  rewriter->counts[kind]++;
  return TRUE;
}

static void append_index(GString *text, gint64 index) {
  char digits[20];
  size_t first = sizeof digits;
  for (; index > 0; index /= 10)
    digits[--first] = (char)('0' + index % 10);
  g_string_append_len(text, digits + first, (gssize)(sizeof digits - first));
}

/* Fills in the indices from 1, with 0 for those that are left out. */
static bool read_corner(const Rewriter *rewriter, const char *word, gint64 indices[KINDS]) {
  for (int kind = 0; kind < KINDS; kind++) {
    bool counts_back = *word == '-';
    gint64 index = 0;
    for (word += counts_back; g_ascii_isdigit(*word) && index < G_MAXINT32; word++)
      index = 10 * index + (*word - '0');
    indices[kind] = counts_back ? rewriter->counts[kind] + 1 - index : index;
    if (counts_back && (indices[kind] < 1 || index == 0) && rewriter->counts[kind] > 0)
      return false;
    indices[kind] = MAX(indices[kind], 0);
    word += *word == '/';
  }
  return !*word && indices[POSITIONS] > 0;
}

static gboolean add_corner(Rewriter *rewriter, const char *word, GError **error) {
  gint64 indices[KINDS];
  if (!read_corner(rewriter, word, indices))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("line %d: “%s” names no vertex. Count from 1, or back from -1."),
                     rewriter->line, lift_words_excerpt(word).text);
  /* Some files give indices of normals or of places, and none of either. */
  for (int kind = PLACES; kind < KINDS; kind++)
    indices[kind] *= indices[kind] <= rewriter->counts[kind];
  if (indices[POSITIONS] > rewriter->highest) {
    rewriter->highest = indices[POSITIONS];
    rewriter->highest_line = rewriter->line;
  }
  /* Each corner gets all three, since Assimp loses its way where they differ. The first place and
   * the first normal are blank ones of our own. */
  for (int kind = 0; kind < KINDS; kind++)
    append_index(g_string_append_c(rewriter->faces, kind > 0 ? '/' : ' '),
                 indices[kind] + (kind > 0));
  return TRUE;
}

static gboolean start_part(Rewriter *rewriter, GError **error) {
  const char *name = rewriter->group ? rewriter->group : rewriter->object;
  int part = lift_harvest_name_part(rewriter->harvest, name ? name : "", false, error);
  g_string_append_printf(rewriter->faces, "g %d\n", part);
  rewriter->part_changed = false;
  return part >= 0;
}

static gboolean add_face(Rewriter *rewriter, char *rest, GError **error) {
  if (rewriter->part_changed && !start_part(rewriter, error))
    return FALSE;
  size_t corners = 0;
  g_string_append_c(rewriter->faces, 'f');
  for (const char *word; (word = take_word(&rest)); corners++)
    if (!add_corner(rewriter, word, error))
      return FALSE;
  g_string_append_c(rewriter->faces, '\n');
  if (corners < 3)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("line %d: this face has fewer than three corners. The file may be cut "
                       "short; export it again."),
                     rewriter->line);
  return lift_harvest_check_triangles(rewriter->triangles += corners - 2, error);
}

static void name_part(Rewriter *rewriter, bool is_object, const char *name) {
  if (!is_object || !rewriter->part_changed) /* a group lasts until it has faces */
    g_clear_pointer(&rewriter->group, g_free);
  if (is_object)
    g_clear_pointer(&rewriter->object, g_free);
  *(is_object ? &rewriter->object : &rewriter->group) = *name ? g_strdup(name) : NULL;
  rewriter->part_changed = true;
}

static void use_material(Rewriter *rewriter, const char *name) {
  int number = lift_mtl_text_find(rewriter->mtl, name);
  g_string_append_printf(rewriter->faces, "usemtl m%d\n", number);
  if (number == 0 && !rewriter->mtl->lacks_files &&
      lift_words_find(name, LIFT_WORDS("", "(null)", "None", "default")) < 0)
    lift_harvest_warn(
        rewriter->harvest,
        _("the material “%s” is missing, so its faces are grey. Add it to the MTL file."),
        lift_words_excerpt(name).text);
}

static gboolean add_line(Rewriter *rewriter, char *line, GError **error) {
  const char *keyword = take_word(&line);
  if (!keyword)
    return TRUE;
  if (strcmp(keyword, "f") == 0)
    return add_face(rewriter, line, error);
  for (int kind = 0; kind < KINDS; kind++)
    if (strcmp(keyword, keywords[kind]) == 0)
      return add_vertex(rewriter, kind, line, error);

  g_autofree char *name = g_strstrip(lift_harvest_decode(line, strlen(line)));
  if (strcmp(keyword, "g") == 0 || strcmp(keyword, "o") == 0)
    name_part(rewriter, *keyword == 'o', name);
  else if (strcmp(keyword, "usemtl") == 0)
    use_material(rewriter, name);
  else if (strcmp(keyword, "mtllib") == 0 && rewriter->takes_libraries)
    lift_mtl_text_add_statement(rewriter->mtl, rewriter->harvest, name);
  else if (strcmp(keyword, "surf") == 0)
    lift_harvest_warn(rewriter->harvest,
                      _("its free-form surfaces are left out. Export them as polygons."));
  return TRUE;
}

/* Ends the line, with any that a backslash joins to it, and returns where the next one starts. */
static char *end_line(char *line, int *count) {
  for (char *end = line;; (*count)++) {
    end += strcspn(end, "\r\n");
    size_t length = !*end ? 0 : end[0] == '\r' && end[1] == '\n' ? 2 : 1;
    if (length == 0 || end == line || end[-1] != '\\' || *line == '#') {
      *end = '\0';
      (*count)++;
      return end + length;
    }
    memset(end - 1, ' ', length + 1);
  }
}

static gboolean add_lines(Rewriter *rewriter, char *text, GError **error) {
  int next_line = 1;
  text += g_str_has_prefix(text, LIFT_BYTE_ORDER_MARK) ? strlen(LIFT_BYTE_ORDER_MARK) : 0;
  while (*text) {
    char *line = text;
    rewriter->line = next_line;
    text = end_line(line, &next_line);
    if (!add_line(rewriter, line, error))
      return FALSE;
  }
  if (rewriter->highest > rewriter->counts[POSITIONS])
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("line %d: this face uses vertex %ld, but there are only %ld. Export the "
                       "model again."),
                     rewriter->highest_line, (long)rewriter->highest,
                     (long)rewriter->counts[POSITIONS]);
  return rewriter->triangles > 0 || lift_harvest_refuse_empty(error);
}

static char *dup_text(GBytes *file, GError **error) {
  size_t size = 0;
  const char *bytes = g_bytes_get_data(file, &size);
  while (size > 0 && !bytes[size - 1] && !lift_text_find_wide_encoding(bytes, size))
    size--;
  return lift_text_find_wide_encoding(bytes, size) || (size > 0 && memchr(bytes, 0, size))
             ? lift_text_decode(bytes, size, error)
             : g_strndup(size > 0 ? bytes : "", size);
}

GBytes *lift_obj_text_rewrite(GBytes *file, LiftHarvest *harvest, LiftMtlText *mtl,
                              GError **error) {
  g_autofree char *text = dup_text(file, error);
  g_autoptr(GString) vertices = g_string_new("mtllib " LIFT_MTL_NAME "\nvt 0 0\nvn 0 0 0\n");
  g_autoptr(GString) faces = g_string_new("usemtl m0\n");
  Rewriter rewriter = {harvest,  mtl,   g_hash_table_size(mtl->paths) == 0,
                       vertices, faces, .part_changed = true};
  gboolean done = text && add_lines(&rewriter, text, error);
  g_free(rewriter.object);
  g_free(rewriter.group);
  if (!done)
    return NULL;
  g_string_append_len(vertices, faces->str, (gssize)faces->len);
  return g_string_free_to_bytes(g_steal_pointer(&vertices));
}
