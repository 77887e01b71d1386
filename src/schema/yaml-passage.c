#include "schema/yaml-passage.h"

#include <string.h>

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
  LiftByteRange span = {node->spans[index].start,
                        node->spans[index + lift_node_get_entry_size(node) - 1].end};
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

static bool starts_line(const char *text, size_t at) {
  while (at > 0 && text[at - 1] == ' ')
    at--;
  return at == 0 || text[at - 1] == '\n';
}

/* Whether each entry between brackets has lines of its own, and so can have a comment. */
static bool is_lined(const char *text, const LiftNode *node) {
  for (int i = 0; i < node->count; i += lift_node_get_entry_size(node)) {
    LiftByteRange span = find_entry(text, node, i);
    const char *after = text + span.end + (text[span.end] == ',');
    after += strspn(after, " ");
    if (!starts_line(text, span.start) || (*after != '#' && *after != '\n'))
      return false;
  }
  return true;
}

LiftYamlStyle lift_yaml_find_style(const char *text, const LiftNode *node) {
  if (node->is_flow && !is_lined(text, node))
    return (LiftYamlStyle){.has_commas = true};
  size_t start = find_entry(text, node, 0).start;
  return (LiftYamlStyle){true, node->is_flow, (int)(start - find_line_start(text, start))};
}

/* The indent of a line that is all comment, and otherwise -1. */
static int find_comment_indent(const char *line) {
  size_t indent = strspn(line, " ");
  return line[indent] == '#' ? (int)indent : -1;
}

static size_t find_tail_end(const char *text, size_t at, int indent) {
  size_t end = find_line_end(text, at);
  for (at = end; text[at]; at = find_line_end(text, at)) {
    const char *line = text + ++at;
    if (find_comment_indent(line) > indent)
      end = find_line_end(text, at);
    else if (line[strspn(line, " ")] != '\n')
      break;
  }
  return end;
}

/* `least` is where the item before ends. */
static size_t find_heading(const char *text, size_t line, size_t least, int indent) {
  size_t start = line;
  while (line > 0) {
    line = find_line_start(text, line - 1);
    int comment_indent = find_comment_indent(text + line);
    if (line < least || comment_indent < 0)
      break;
    if (comment_indent <= indent)
      start = line;
  }
  return start;
}

LiftYamlPassage lift_yaml_find_passage(const char *text, const LiftNode *node, LiftYamlStyle style,
                                       int index) {
  LiftByteRange entry = find_entry(text, node, index);
  LiftYamlPassage passage = {entry.start, entry, entry.end, entry.end, false};
  if (!style.has_lines)
    return passage;
  passage.tail += style.has_commas && text[entry.end] == ',';
  passage.end = find_tail_end(text, entry.end, style.indent);
  passage.has_own_line = starts_line(text, entry.start);
  if (passage.has_own_line)
    passage.start = find_line_start(text, entry.start);
  if (passage.has_own_line && node->kind == LIFT_NODE_LIST)
    passage.start =
        find_heading(text, passage.start, index > 0 ? node->spans[index - 1].end : 0, style.indent);
  return passage;
}
