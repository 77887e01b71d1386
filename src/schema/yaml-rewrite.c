#include "schema/yaml-rewrite.h"

#include "schema/yaml-match.h"
#include "schema/yaml-passage.h"
#include "schema/yaml-tree.h"
#include "schema/yaml-write.h"

#include <string.h>

/* The old text is copied from start to end, with parts left out and put in. */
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

/* A parsed node that has entries. */
typedef struct {
  const char *text;
  const LiftNode *node;
  LiftYamlStyle style;
} Written;

static Written look_at(const char *text, const LiftNode *node) {
  return (Written){text, node, lift_yaml_find_style(text, node)};
}

static LiftYamlPassage find_passage(const Written *written, int index) {
  return lift_yaml_find_passage(written->text, written->node, written->style, index);
}

static bool is_alias(const char *text, const LiftNode *parent, int index) {
  LiftByteRange span = parent->spans[index];
  return span.start < span.end && text[span.start] == '*';
}

/* `is_first` says that no entry before it stays. */
static void remove_entry(Writer *writer, const Written *old, int index, bool is_first) {
  int size = lift_node_get_entry_size(old->node);
  LiftYamlPassage passage = find_passage(old, index);
  if (passage.has_own_line)
    leave_out(writer, passage.start - !is_first, passage.end + is_first);
  else if (is_first)
    leave_out(writer, passage.start, find_passage(old, index + size).entry.start);
  else
    leave_out(writer, find_passage(old, index - size).end, passage.end);
}

static void insert_before(Writer *writer, LiftYamlPassage passage, LiftYamlStyle style,
                          const LiftNode *wanted, int index) {
  GString *out = copy_until(writer, passage.start);
  int indent = passage.has_own_line ? style.indent : 0;
  g_string_append_printf(out, "%*s", indent, "");
  lift_yaml_append_entry(out, wanted, index, style.has_commas ? -1 : style.indent);
  g_string_append(out, !style.has_commas ? "" : style.has_lines ? "," : ", ");
  if (style.has_lines)
    lift_yaml_start_line(out, style.indent - indent);
}

/* Inserts the wanted entries from `first` up to `last`. */
static void insert_after(Writer *writer, LiftYamlPassage passage, LiftYamlStyle style,
                         const LiftNode *wanted, int first, int last) {
  bool ends_lines = style.has_lines && style.has_commas;
  if (first < last && ends_lines && passage.tail == passage.entry.end)
    g_string_append_c(copy_until(writer, passage.tail), ',');
  for (int i = first; i < last; i += lift_node_get_entry_size(wanted)) {
    GString *out = copy_until(writer, passage.end);
    if (style.has_lines)
      lift_yaml_start_line(out, style.indent);
    else
      g_string_append(out, ", ");
    lift_yaml_append_entry(out, wanted, i, style.has_commas ? -1 : style.indent);
    g_string_append(out, ends_lines ? "," : "");
  }
}

static void rewrite_item(Writer *writer, const LiftNode *parent, int index, const LiftNode *wanted);

/* Returns false, having done nothing, unless the lists have the same items in another order. Commas
 * stay where they are. */
static bool reorder_items(Writer *writer, const Written *old, const LiftNode *wanted,
                          const int *matches) {
  int count = old->node->count;
  if (wanted->kind != LIFT_NODE_LIST || wanted->count != count ||
      old->style.has_lines != find_passage(old, 0).has_own_line)
    return false;
  g_autofree int *sources = g_new0(int, count);
  bool moves = false;
  for (int i = 0; i < count; i++) {
    if (matches[i] < 0)
      return false;
    sources[matches[i]] = i;
    moves |= matches[i] != i;
  }
  for (int i = 0; moves && i < count; i++) {
    LiftYamlPassage here = find_passage(old, i);
    LiftYamlPassage moved = find_passage(old, sources[i]);
    Writer mover = {old->text, moved.start, writer->out, writer->expands_aliases};
    leave_out(writer, here.start, here.entry.end);
    rewrite_item(&mover, old->node, sources[i], wanted->items[i]);
    leave_out(&mover, moved.entry.end, moved.tail);
    leave_out(writer, here.tail, here.end);
    copy_until(&mover, moved.end);
  }
  return moves;
}

/* An entry that is out of order goes, and is written anew. */
static void keep_order(int *matches, int count) {
  for (int i = 0, least = 0; i < count; i++) {
    matches[i] = matches[i] >= least ? matches[i] : -1;
    least = MAX(least, matches[i] + 1);
  }
}

static int find_staying(const int *matches, int index, int count) {
  while (index < count && matches[index] < 0)
    index++;
  return index;
}

/* Returns false, having done nothing, if no entry stays. */
static bool rewrite_entries(Writer *writer, const LiftNode *node, const LiftNode *wanted) {
  g_autofree int *matches = lift_yaml_match(node, wanted);
  int first = find_staying(matches, 0, node->count);
  if (first == node->count)
    return false;
  Written old = look_at(writer->text, node);
  if (reorder_items(writer, &old, wanted, matches))
    return true;

  keep_order(matches, node->count);
  int size = lift_node_get_entry_size(node);
  int written = 0; /* of the wanted entries */
  for (int i = 0; i < node->count; i += size) {
    if (matches[i] < 0) {
      remove_entry(writer, &old, i, i < first);
      continue;
    }
    LiftYamlPassage passage = find_passage(&old, i);
    for (; written < matches[i]; written += size)
      insert_before(writer, passage, old.style, wanted, written);
    rewrite_item(writer, node, i + size - 1, wanted->items[written + size - 1]);

    int next = find_staying(matches, i + size, node->count);
    int until = next < node->count ? matches[next] : wanted->count;
    insert_after(writer, passage, old.style, wanted, written + size, until);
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
  if (is_block_value && (!was_inline || lift_yaml_suits_block(wanted))) {
    size_t key_end = parent->spans[index - 1].end;
    size_t after_colon = key_end + strspn(writer->text + key_end, " \t") + 1;
    Written map = look_at(writer->text, parent);
    bool had_items = !was_inline && old->kind == LIFT_NODE_LIST;
    size_t end = had_items ? find_passage(&map, index - 1).end : span.end;
    lift_yaml_append_value(leave_out(writer, after_colon, end), wanted, map.style.indent);
    return;
  }
  GString *out = leave_out(writer, span.start, span.end);
  lift_yaml_append(g_string_append(out, span.start == span.end ? " " : ""), wanted);
}

static void rewrite_item(Writer *writer, const LiftNode *parent, int index,
                         const LiftNode *wanted) {
  const LiftNode *old = parent->items[index];
  bool was_alias = is_alias(writer->text, parent, index);
  bool may_hold_alias = was_alias || old->count > 0;
  if (!(writer->expands_aliases && may_hold_alias) && lift_node_equal(old, wanted))
    return;
  if (was_alias || old->kind != wanted->kind || old->count == 0 ||
      !rewrite_entries(writer, old, wanted))
    replace_item(writer, parent, index, wanted);
}

static const LiftNode *parse(LiftNodePool *pool, const char *text) {
  g_autoptr(LiftProblems) problems = lift_problems_new();
  return lift_yaml_parse(pool, text, "", true, problems);
}

/* Copies the rest, and tells whether the whole says what is wanted. */
static bool finish(Writer *writer, const LiftNode *wanted) {
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  return lift_node_equal(parse(pool, copy_until(writer, strlen(writer->text))->str), wanted);
}

/* A change to an anchored value must not reach its aliases, so the second try spells those out. */
char *lift_yaml_rewrite(const char *text, const LiftNode *root, const LiftNode *wanted) {
  for (int attempt = 0; attempt < 2; attempt++) {
    g_autoptr(GString) out = g_string_new(NULL);
    Writer writer = {text, 0, out, attempt > 0};
    if (rewrite_entries(&writer, root, wanted) && finish(&writer, wanted))
      return g_string_free(g_steal_pointer(&out), FALSE);
  }
  return NULL;
}

/* Lists from an earlier text. */

typedef struct {
  const char *text;
  GHashTable *maps; /* for each list of maps, the map that holds it */
} Earlier;

static void index_lists(const Earlier *earlier, const LiftNode *node) {
  for (int i = 0; i < node->count; i++) {
    const LiftNode *item = node->items[i];
    if (is_alias(earlier->text, node, i))
      continue;
    if (node->kind == LIFT_NODE_MAP && item->kind == LIFT_NODE_LIST && lift_yaml_suits_block(item))
      g_hash_table_insert(earlier->maps, (void *)item, (void *)node);
    index_lists(earlier, item);
  }
}

static void append_shifted(GString *out, const char *text, int shift) {
  for (const char *end; (end = strchr(text, '\n'));) {
    g_string_append_len(out, text, end - text);
    int indent = (int)strspn(++end, " ");
    lift_yaml_start_line(out, *end == '\n' ? 0 : MAX(indent + shift, 0));
    text = end + indent;
  }
  g_string_append(out, text);
}

/* A value of a map, and in a block all that its key owns. */
static LiftByteRange find_value(const Written *map, int index, bool is_block) {
  const LiftByteRange *spans = map->node->spans;
  return is_block ? (LiftByteRange){spans[index - 1].end, (guint32)find_passage(map, index - 1).end}
                  : spans[index];
}

/* Returns false, having done nothing, unless `wanted` comes from the earlier text and fits here. */
static bool restore_list(Writer *writer, const Earlier *earlier, const LiftNode *parent, int index,
                         const LiftNode *wanted) {
  const LiftNode *list = lift_node_get_origin(wanted);
  const LiftNode *map = g_hash_table_lookup(earlier->maps, list);
  if (!map || parent->kind != LIFT_NODE_MAP)
    return false;
  bool is_block = !map->is_flow && !parent->is_flow;
  if (!is_block && !(list->is_flow && parent->items[index]->is_flow))
    return false;
  int source = 1;
  while (map->items[source] != list)
    source += 2;

  Written then = look_at(earlier->text, map);
  Written now = look_at(writer->text, parent);
  LiftByteRange from = find_value(&then, source, is_block);
  LiftByteRange to = find_value(&now, index, is_block);
  g_autoptr(GString) value = g_string_new(NULL);
  Writer copier = {earlier->text, from.start, value, writer->expands_aliases};
  rewrite_item(&copier, map, source, wanted);
  append_shifted(leave_out(writer, to.start, to.end), copy_until(&copier, from.end)->str,
                 is_block ? now.style.indent - then.style.indent : 0);
  return true;
}

static bool restore_within(Writer *writer, const Earlier *earlier, const LiftNode *node,
                           const LiftNode *wanted) {
  bool found = false;
  for (int i = 0; node->count == wanted->count && i < node->count; i++)
    if (!is_alias(writer->text, node, i))
      found |= restore_list(writer, earlier, node, i, wanted->items[i]) ||
               restore_within(writer, earlier, node->items[i], wanted->items[i]);
  return found;
}

char *lift_yaml_restore_lists(const char *text, const LiftNode *wanted, const char *earlier_text,
                              const LiftNode *earlier_root) {
  g_autoptr(GHashTable) maps = g_hash_table_new(NULL, NULL);
  Earlier earlier = {earlier_text, maps};
  index_lists(&earlier, earlier_root);
  g_autoptr(LiftNodePool) pool = lift_node_pool_new();
  const LiftNode *root = parse(pool, text);
  for (int attempt = 0; root && attempt < 2; attempt++) {
    g_autoptr(GString) out = g_string_new(NULL);
    Writer writer = {text, 0, out, attempt > 0};
    if (restore_within(&writer, &earlier, root, wanted) && finish(&writer, root))
      return g_string_free(g_steal_pointer(&out), FALSE);
  }
  return NULL;
}
