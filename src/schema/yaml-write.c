#include "schema/yaml-write.h"

#include "base/words.h"
#include "schema/yaml-tree.h"

#include <string.h>

/* Writing nodes. */

static bool needs_escape(gunichar character) {
  return character != ' ' && (!g_unichar_isprint(character) || g_unichar_isspace(character));
}

static bool can_be_plain(const char *text) {
  size_t length = strlen(text);
  bool is_negative = *text == '-' && (g_ascii_isdigit(text[1]) || text[1] == '.');
  bool is_path = g_str_has_prefix(text, "./") || g_str_has_prefix(text, "../");
  if (length == 0 || (strchr(" -.?&*!|>'\"%@`~", *text) && !is_negative && !is_path) ||
      text[length - 1] == ' ' || strpbrk(text, ":#,[]{}") || g_ascii_strcasecmp(text, "null") == 0)
    return false;
  for (const char *at = text; *at; at = g_utf8_next_char(at))
    if (needs_escape(g_utf8_get_char(at)))
      return false;
  return true;
}

static void append_scalar(GString *out, const char *text) {
  if (can_be_plain(text)) {
    g_string_append(out, text);
    return;
  }
  g_string_append_c(out, '"');
  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (character == '"' || character == '\\')
      g_string_append_printf(out, "\\%c", *at);
    else if (character == '\n')
      g_string_append(out, "\\n");
    else if (needs_escape(character))
      g_string_append_printf(out, character > 0xffff ? "\\U%08x" : "\\u%04x", character);
    else
      g_string_append_unichar(out, character);
  }
  g_string_append_c(out, '"');
}

void lift_yaml_append(GString *text, const LiftNode *node) {
  if (node->kind == LIFT_NODE_SCALAR) {
    append_scalar(text, node->text);
    return;
  }
  bool is_map = node->kind == LIFT_NODE_MAP;
  g_string_append_c(text, is_map ? '{' : '[');
  for (int i = 0; i < node->count; i++) {
    if (i > 0)
      g_string_append(text, is_map && i % 2 ? ": " : ", ");
    lift_yaml_append(text, node->items[i]);
  }
  g_string_append_c(text, is_map ? '}' : ']');
}

/* An entry is an item of a list, or a key of a map with its value. */
static int entry_size(const LiftNode *node) {
  return node->kind == LIFT_NODE_MAP ? 2 : 1;
}

static bool suits_block(const LiftNode *node) {
  return node->count > 0 && (node->kind == LIFT_NODE_MAP || node->items[0]->kind == LIFT_NODE_MAP);
}

static void start_line(GString *out, int indent) {
  g_string_append_printf(out, "\n%*s", indent, "");
}

static void append_entry(GString *out, const LiftNode *node, int index, int indent);

/* What follows the colon of a key that has this indent. */
static void append_value(GString *out, const LiftNode *node, int indent) {
  if (!suits_block(node)) {
    lift_yaml_append(g_string_append_c(out, ' '), node);
    return;
  }
  for (int i = 0; i < node->count; i += entry_size(node)) {
    start_line(out, indent + 2);
    append_entry(out, node, i, indent + 2);
  }
}

/* Such an item would be too long for one line. */
static bool holds_list_of_maps(const LiftNode *item) {
  for (int i = 1; item->kind == LIFT_NODE_MAP && i < item->count; i += 2)
    if (item->items[i]->kind == LIFT_NODE_LIST && suits_block(item->items[i]))
      return true;
  return false;
}

static void append_block_item(GString *out, const LiftNode *item, int indent) {
  g_string_append(out, "- ");
  for (int i = 0; i < item->count; i += 2) {
    if (i > 0)
      start_line(out, indent + 2);
    append_entry(out, item, i, indent + 2);
  }
}

/* A negative indent stands for a place between brackets. */
static void append_entry(GString *out, const LiftNode *node, int index, int indent) {
  if (node->kind == LIFT_NODE_LIST && indent >= 0 && holds_list_of_maps(node->items[index])) {
    append_block_item(out, node->items[index], indent);
    return;
  }
  if (node->kind == LIFT_NODE_LIST) {
    lift_yaml_append(g_string_append(out, indent < 0 ? "" : "- "), node->items[index]);
    return;
  }
  lift_yaml_append(out, node->items[index]);
  g_string_append_c(out, ':');
  if (indent < 0)
    lift_yaml_append(g_string_append_c(out, ' '), node->items[index + 1]);
  else
    append_value(out, node->items[index + 1], indent);
}

/* Rewriting. The old text is copied from start to end, with parts left out and put in. */

typedef struct {
  const char *text;
  size_t done; /* how much of it has been copied or left out */
  GString *out;
  bool expands_aliases;
} Writer;

static GString *copy_until(Writer *writer, size_t end) {
  if (end > writer->done)
    g_string_append_len(writer->out, writer->text + writer->done, (gssize)(end - writer->done));
  writer->done = MAX(writer->done, end);
  return writer->out;
}

static GString *leave_out(Writer *writer, size_t start, size_t end) {
  copy_until(writer, start);
  writer->done = MAX(writer->done, end);
  return writer->out;
}

static size_t find_line_start(const char *text, size_t at) {
  while (at > 0 && text[at - 1] != '\n')
    at--;
  return at;
}

static size_t find_line_end(const char *text, size_t at) {
  return at + strcspn(text + at, "\n");
}

/* Where an entry stands, with the dash of a list's item. */
static LiftByteRange find_entry(const char *text, const LiftNode *node, int index) {
  LiftByteRange span = {node->spans[index].start, node->spans[index + entry_size(node) - 1].end};
  if (node->kind == LIFT_NODE_MAP || node->is_flow)
    return span;
  size_t at = span.start;
  while (at > 0 && text[at - 1] == ' ')
    at--;
  if (at > 0 && text[at - 1] == '-')
    return (LiftByteRange){(guint32)at - 1, span.end};
  /* The dash stands on an earlier line, perhaps with a comment after it. */
  while (at > 0) {
    at = find_line_start(text, at - 1);
    if (text[at + strspn(text + at, " ")] == '-')
      break;
  }
  return (LiftByteRange){(guint32)(at + strspn(text + at, " ")), span.end};
}

static int find_indent(const char *text, const LiftNode *node) {
  size_t start = find_entry(text, node, 0).start;
  return (int)(start - find_line_start(text, start));
}

/* For each entry of the old node, these give the index of the one that it becomes, or -1. Entries
 * keep their order. */

static void match_keys(const LiftNode *old, const LiftNode *wanted, int *matches) {
  for (int i = 0, least = 0; i < old->count; i += 2) {
    int match = lift_node_find_key(wanted, old->items[i]->text);
    matches[i] = match >= least ? match : -1;
    least = MAX(least, match + 1);
  }
}

static GHashTable *index_items(const LiftNode *list) {
  GHashTable *items = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < list->count; i++)
    g_hash_table_add(items, (void *)list->items[i]);
  return items;
}

/* An item that did not change is the same node in both. Those between are paired as they come. */
static void match_items(const LiftNode *old, const LiftNode *wanted, int *matches) {
  g_autoptr(GHashTable) old_items = index_items(old);
  g_autoptr(GHashTable) wanted_items = index_items(wanted);
  for (int i = 0, j = 0; i < old->count; i++) {
    bool stays = g_hash_table_contains(wanted_items, old->items[i]);
    while (stays && j < wanted->count && !g_hash_table_contains(old_items, wanted->items[j]))
      j++;
    bool pairs =
        j < wanted->count && (stays || !g_hash_table_contains(old_items, wanted->items[j]));
    matches[i] = pairs ? j++ : -1;
  }
}

static bool starts_line(const char *text, size_t at) {
  while (at > 0 && text[at - 1] == ' ')
    at--;
  return at == 0 || text[at - 1] == '\n';
}

/* Whether each entry between brackets has lines of its own, and so can have a comment. */
static bool is_lined(const char *text, const LiftNode *node) {
  for (int i = 0; i < node->count; i += entry_size(node)) {
    LiftByteRange span = find_entry(text, node, i);
    const char *after = text + span.end + (text[span.end] == ',');
    after += strspn(after, " ");
    if (!starts_line(text, span.start) || (*after != '#' && *after != '\n'))
      return false;
  }
  return true;
}

/* How the entries of a node are set apart. */
typedef struct {
  bool has_lines, has_commas;
  int indent;
} Style;

static Style find_style(const char *text, const LiftNode *node) {
  bool has_lines = !node->is_flow || is_lined(text, node);
  return (Style){has_lines, node->is_flow, has_lines ? find_indent(text, node) : 0};
}

/* `is_first` says that no entry before it stays. */
static void remove_entry(Writer *writer, const LiftNode *old, Style style, int index,
                         bool is_first) {
  const char *text = writer->text;
  int size = entry_size(old);
  LiftByteRange span = find_entry(text, old, index);
  if (style.has_lines && !is_first)
    leave_out(writer, find_line_start(text, span.start) - 1, find_line_end(text, span.end));
  else if (style.has_lines && starts_line(text, span.start))
    leave_out(writer, find_line_start(text, span.start), find_line_end(text, span.end) + 1);
  else if (is_first)
    leave_out(writer, span.start, find_entry(text, old, index + size).start);
  else
    leave_out(writer, find_entry(text, old, index - size).end, span.end);
}

static void insert_before(Writer *writer, size_t start, Style style, const LiftNode *wanted,
                          int index) {
  append_entry(copy_until(writer, start), wanted, index, style.has_commas ? -1 : style.indent);
  g_string_append(writer->out, !style.has_commas ? "" : style.has_lines ? "," : ", ");
  if (style.has_lines)
    start_line(writer->out, style.indent);
}

/* Inserts the wanted entries from `first` up to `last` after one that ends at `end`. */
static void insert_after(Writer *writer, size_t end, Style style, const LiftNode *wanted, int first,
                         int last) {
  bool ends_lines = style.has_lines && style.has_commas;
  if (first < last && ends_lines && writer->text[end] != ',')
    g_string_append_c(copy_until(writer, end), ',');
  for (int i = first; i < last; i += entry_size(wanted)) {
    if (style.has_lines)
      start_line(copy_until(writer, find_line_end(writer->text, end)), style.indent);
    else
      g_string_append(copy_until(writer, end), ", ");
    append_entry(writer->out, wanted, i, style.has_commas ? -1 : style.indent);
    g_string_append(writer->out, ends_lines ? "," : "");
  }
}

/* For each wanted item, the index of the old one that it is. False unless the two lists have the
 * very same items. */
static bool find_sources(const LiftNode *old, const LiftNode *wanted, int *sources) {
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < old->count; i++)
    g_hash_table_insert(places, (void *)old->items[i], (void *)&old->items[i]);
  for (int i = 0; i < wanted->count; i++) {
    const LiftNode *const *place = g_hash_table_lookup(places, wanted->items[i]);
    if (!place)
      return false;
    sources[i] = (int)(place - old->items);
    g_hash_table_remove(places, wanted->items[i]);
  }
  return true;
}

/* What moves with an item: the comments just above it, itself, and a comment after it. A comma
 * between the last two stays where it is. */
typedef struct {
  size_t start, item_end, tail, end;
} Passage;

static Passage find_passage(const char *text, const LiftNode *list, Style style, int index) {
  LiftByteRange span = find_entry(text, list, index);
  if (!style.has_lines || !starts_line(text, span.start))
    return (Passage){span.start, span.end, span.end, span.end};
  size_t least = index > 0 ? list->spans[index - 1].end : 0;
  size_t start = find_line_start(text, span.start);
  while (start > 0) {
    size_t above = find_line_start(text, start - 1);
    if (above < least || text[above + strspn(text + above, " ")] != '#')
      break;
    start = above;
  }
  return (Passage){start, span.end, span.end + (style.has_commas && text[span.end] == ','),
                   find_line_end(text, span.end)};
}

/* Returns false, having done nothing, unless the lists differ in their order alone. */
static bool reorder_items(Writer *writer, const LiftNode *old, const LiftNode *wanted) {
  if (old->kind != LIFT_NODE_LIST || old->count != wanted->count || writer->expands_aliases)
    return false;
  g_autofree int *sources = g_new(int, old->count);
  if (!find_sources(old, wanted, sources))
    return false;
  const char *text = writer->text;
  Style style = find_style(text, old);
  for (int i = 0; i < old->count; i++) {
    Passage here = find_passage(text, old, style, i);
    Passage moved = find_passage(text, old, style, sources[i]);
    g_string_append_len(leave_out(writer, here.start, here.item_end), text + moved.start,
                        (gssize)(moved.item_end - moved.start));
    g_string_append_len(leave_out(writer, here.tail, here.end), text + moved.tail,
                        (gssize)(moved.end - moved.tail));
  }
  return true;
}

static void rewrite_item(Writer *writer, const LiftNode *parent, int index, const LiftNode *wanted);

/* Returns false, having done nothing, if no entry stays. */
static bool rewrite_entries(Writer *writer, const LiftNode *old, const LiftNode *wanted) {
  g_autofree int *matches = g_new0(int, old->count);
  (old->kind == LIFT_NODE_MAP ? match_keys : match_items)(old, wanted, matches);
  int size = entry_size(old);
  int first = 0;
  while (first < old->count && matches[first] < 0)
    first += size;
  if (first == old->count)
    return false;

  Style style = find_style(writer->text, old);
  int written = 0; /* of the wanted entries */
  for (int i = 0; i < old->count; i += size) {
    if (matches[i] < 0) {
      remove_entry(writer, old, style, i, i < first);
      continue;
    }
    LiftByteRange span = find_entry(writer->text, old, i);
    for (; written < matches[i]; written += size)
      insert_before(writer, span.start, style, wanted, written);
    rewrite_item(writer, old, i + size - 1, wanted->items[written + size - 1]);

    int next = i + size;
    while (next < old->count && matches[next] < 0)
      next += size;
    int until = next < old->count ? matches[next] : wanted->count;
    insert_after(writer, span.end, style, wanted, written + size, until);
    written = until;
  }
  return true;
}

static void replace_item(Writer *writer, const LiftNode *parent, int index,
                         const LiftNode *wanted) {
  const LiftNode *old = parent->items[index];
  LiftByteRange span = parent->spans[index];
  bool was_inline = old->kind == LIFT_NODE_SCALAR || old->is_flow;
  bool is_block_value = parent->kind == LIFT_NODE_MAP && !parent->is_flow;
  if (is_block_value && (!was_inline || suits_block(wanted))) {
    size_t key_end = parent->spans[index - 1].end;
    size_t after_colon = key_end + strspn(writer->text + key_end, " \t") + 1;
    append_value(leave_out(writer, after_colon, span.end), wanted,
                 find_indent(writer->text, parent));
    return;
  }
  GString *out = leave_out(writer, span.start, span.end);
  lift_yaml_append(g_string_append(out, span.start == span.end ? " " : ""), wanted);
}

static void rewrite_item(Writer *writer, const LiftNode *parent, int index,
                         const LiftNode *wanted) {
  const LiftNode *old = parent->items[index];
  LiftByteRange span = parent->spans[index];
  bool is_alias = span.start < span.end && writer->text[span.start] == '*';
  bool may_hold_alias = is_alias || old->count > 0;
  if (!(writer->expands_aliases && may_hold_alias) && lift_node_equal(old, wanted))
    return;
  if (is_alias || old->kind != wanted->kind || old->count == 0 ||
      !(reorder_items(writer, old, wanted) || rewrite_entries(writer, old, wanted)))
    replace_item(writer, parent, index, wanted);
}

static bool says(const char *text, const LiftNode *wanted) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  g_autoptr(LiftProblems) problems = lift_problems_new();
  const LiftNode *root = lift_yaml_parse(pool, text, "", true, problems);
  return root && lift_node_equal(root, wanted);
}

/* A change to an anchored value must not reach its aliases, so the second try spells those out. */
char *lift_yaml_rewrite(const char *text, const LiftNode *root, const LiftNode *wanted) {
  for (int attempt = 0; attempt < 2; attempt++) {
    g_autoptr(GString) out = g_string_new(NULL);
    Writer writer = {text, 0, out, attempt > 0};
    if (rewrite_entries(&writer, root, wanted) &&
        says(copy_until(&writer, strlen(text))->str, wanted))
      return g_string_free(g_steal_pointer(&out), FALSE);
  }
  return NULL;
}
