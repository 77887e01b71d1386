#include "schema/yaml-write.h"

#include <string.h>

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

bool lift_yaml_suits_block(const LiftNode *node) {
  return node->count > 0 && (node->kind == LIFT_NODE_MAP || node->items[0]->kind == LIFT_NODE_MAP);
}

void lift_yaml_start_line(GString *out, int indent) {
  g_string_append_printf(out, "\n%*s", indent, "");
}

void lift_yaml_append_value(GString *out, const LiftNode *node, int indent) {
  if (!lift_yaml_suits_block(node)) {
    lift_yaml_append(g_string_append_c(out, ' '), node);
    return;
  }
  for (int i = 0; i < node->count; i += lift_node_get_entry_size(node)) {
    lift_yaml_start_line(out, indent + 2);
    lift_yaml_append_entry(out, node, i, indent + 2);
  }
}

/* Such an item would be too long for one line. */
static bool holds_list_of_maps(const LiftNode *item) {
  for (int i = 1; item->kind == LIFT_NODE_MAP && i < item->count; i += 2)
    if (item->items[i]->kind == LIFT_NODE_LIST && lift_yaml_suits_block(item->items[i]))
      return true;
  return false;
}

static void append_block_item(GString *out, const LiftNode *item, int indent) {
  g_string_append(out, "- ");
  for (int i = 0; i < item->count; i += 2) {
    if (i > 0)
      lift_yaml_start_line(out, indent + 2);
    lift_yaml_append_entry(out, item, i, indent + 2);
  }
}

void lift_yaml_append_entry(GString *out, const LiftNode *node, int index, int indent) {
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
    lift_yaml_append_value(out, node->items[index + 1], indent);
}
