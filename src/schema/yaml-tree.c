#include "schema/yaml-tree.h"

#include "base/words.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <yaml.h>

/* A node, with how large and deep it is once its aliases are expanded. */
typedef struct {
  const LiftNode *node;
  LiftByteRange span;
  size_t bytes;
  int depth;
} Parsed;

typedef struct {
  yaml_parser_t parser;
  yaml_event_t event;
  const char *text;    /* that libyaml reads */
  const char *typed;   /* the same characters but for some spaces; spans count its bytes */
  const char *cursor;  /* within that */
  size_t cursor_index; /* in characters, as libyaml counts */
  LiftPlace place;     /* of the event */
  bool has_lines;
  size_t bytes;        /* so far, with aliases expanded */
  GHashTable *anchors; /* name to Parsed */
  LiftNodePool *pool;
  LiftProblems *problems;
} Parser;

static void move_to(Parser *parser, yaml_mark_t mark) {
  parser->place.line = parser->has_lines ? (int)mark.line + 1 : 0;
  parser->place.column = (int)mark.column + 1;
}

static guint32 find_offset(Parser *parser, yaml_mark_t mark) {
  for (; parser->cursor_index > mark.index; parser->cursor_index--)
    parser->cursor = g_utf8_prev_char(parser->cursor);
  for (; parser->cursor_index < mark.index && *parser->cursor; parser->cursor_index++)
    parser->cursor = g_utf8_next_char(parser->cursor);
  return (guint32)(parser->cursor - parser->typed);
}

/* Of the event, without the blank lines that end a block of text. */
static LiftByteRange find_span(Parser *parser) {
  LiftByteRange span = {find_offset(parser, parser->event.start_mark), 0};
  span.end = find_offset(parser, parser->event.end_mark);
  while (span.end > span.start && g_ascii_isspace(parser->typed[span.end - 1]))
    span.end--;
  return span;
}

static bool refuse(Parser *parser, const char *message) {
  lift_problems_error(parser->problems, &parser->place, "", "%s", message);
  return false;
}

static const char *find_line(const char *text, size_t line) {
  for (const char *end; line > 0 && (end = strchr(text, '\n')); line--)
    text = end + 1;
  return text;
}

/* The reader reports bad characters by byte, not by line. */
static yaml_mark_t find_mark(const char *text, size_t offset) {
  yaml_mark_t mark = {0};
  for (const char *at = text; at < text + offset; at = g_utf8_next_char(at)) {
    mark.line += *at == '\n';
    mark.column = *at == '\n' ? 0 : mark.column + 1;
  }
  return mark;
}

/* From this line on, because an editor that uses tabs uses them throughout. */
static bool refuse_tabs(Parser *parser, const char *line, yaml_mark_t mark) {
  for (; line && !lift_problems_is_full(parser->problems); mark.line++) {
    mark.column = strspn(line, " ");
    move_to(parser, mark);
    if (line[mark.column] == '\t')
      refuse(parser, _("this line is indented with a tab. Use spaces."));
    line = strchr(line, '\n');
    line = line ? line + 1 : NULL;
  }
  return false;
}

static bool refuse_syntax(Parser *parser) {
  const yaml_parser_t *yaml = &parser->parser;
  const char *cause = yaml->problem ? yaml->problem : g_strerror(ENOMEM);
  yaml_mark_t mark = yaml->problem_mark;
  if (yaml->error == YAML_READER_ERROR)
    mark = find_mark(parser->text, yaml->problem_offset);
  /* What was left open or unfinished is where the slip is; the parser only notices later. */
  else if (yaml->context && (strstr(yaml->context, "simple key") || strstr(yaml->context, "flow") ||
                             strstr(yaml->context, "quoted")))
    mark = yaml->context_mark;

  const char *line = find_line(parser->text, yaml->problem_mark.line);
  if (line[strspn(line, " ")] == '\t')
    return refuse_tabs(parser, line, yaml->problem_mark);
  move_to(parser, mark);
  if (strncmp(line, "```", 3) == 0)
    return refuse(parser, _("this line belongs to Markdown. Remove the lines with “```”."));
  lift_problems_error(parser->problems, &parser->place, "",
                      _("this is not valid YAML (%s). Check the indentation, the brackets and the "
                        "space after each colon, and put text with a colon in quotes."),
                      cause);
  return false;
}

static bool next_event(Parser *parser) {
  yaml_event_delete(&parser->event);
  if (!yaml_parser_parse(&parser->parser, &parser->event))
    return refuse_syntax(parser);
  move_to(parser, parser->event.start_mark);
  return true;
}

static bool check_depth(Parser *parser, int depth) {
  if (depth <= LIFT_YAML_MAX_DEPTH)
    return true;
  lift_problems_error(parser->problems, &parser->place, "",
                      _("this is nested deeper than the limit of %d levels. Check the brackets."),
                      LIFT_YAML_MAX_DEPTH);
  return false;
}

static bool parse_node(Parser *parser, int depth, Parsed *parsed);

static bool parse_alias(Parser *parser, int depth, Parsed *parsed) {
  const char *name = (const char *)parser->event.data.alias.anchor;
  const Parsed *anchored = g_hash_table_lookup(parser->anchors, name);
  if (!anchored) {
    lift_problems_error(parser->problems, &parser->place, "",
                        _("no anchor “&%s” comes before this alias. If it is text, put it in "
                          "quotes."),
                        lift_words_excerpt(name).text);
    return false;
  }
  *parsed = *anchored;
  parsed->span = find_span(parser);
  parser->bytes += parsed->bytes;
  if (parser->bytes > LIFT_YAML_MAX_BYTES)
    return refuse(parser, _("the aliases expand to more than the limit of 64 MiB. Use fewer."));
  return check_depth(parser, depth + parsed->depth);
}

static bool parse_scalar(Parser *parser, Parsed *parsed) {
  const char *text = (const char *)parser->event.data.scalar.value;
  if (strlen(text) != parser->event.data.scalar.length)
    return refuse(parser, _("this text holds a null character. Remove it."));
  if (parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
      (strcmp(text, "~") == 0 || g_ascii_strcasecmp(text, "null") == 0))
    text = "";
  parsed->node = lift_node_new_scalar(parser->pool, parser->place, text);
  parsed->span = find_span(parser);
  const char *after = parser->typed + parsed->span.end;
  if (*text && g_ascii_isalpha(after[-1]) && g_str_has_prefix(after, " #") &&
      g_ascii_isdigit(after[2]))
    lift_problems_warning(parser->problems, &parser->place, "",
                          _("“#” ends the text “%s” and starts a comment. Put it all in quotes."),
                          lift_words_excerpt(text).text);
  parser->bytes += strlen(text);
  return true;
}

/* YAML takes "{mass: 1,5 kg}" for a mass of 1 and a key without a value, which nobody means. */
static void join_decimal_comma(Parser *parser, GPtrArray *items, GArray *spans) {
  if (items->len < 4 || items->len % 2)
    return;
  const LiftNode **last = (const LiftNode **)items->pdata + items->len - 3;
  LiftByteRange *span = &g_array_index(spans, LiftByteRange, items->len - 3);
  const char *comma = parser->typed + span[0].end;
  if (last[0]->kind != LIFT_NODE_SCALAR || !lift_node_is(last[2], "") ||
      span[1].start != span[0].end + 1 || !g_ascii_isdigit(comma[-1]) || *comma != ',' ||
      !g_ascii_isdigit(comma[1]) || parser->typed[span[1].end] == ':')
    return;
  g_autofree char *joined = g_strconcat(last[0]->text, ",", last[1]->text, NULL);
  last[0] = lift_node_new_scalar(parser->pool, last[0]->place, joined);
  span[0].end = span[1].end;
  g_ptr_array_set_size(items, (int)items->len - 2);
  g_array_set_size(spans, items->len);
}

static bool parse_collection(Parser *parser, LiftNodeKind kind, int depth, Parsed *parsed) {
  const yaml_event_t *event = &parser->event;
  LiftPlace place = parser->place;
  bool is_flow = kind == LIFT_NODE_MAP
                     ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                     : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(LiftByteRange));
  if (!check_depth(parser, depth + 1))
    return false;

  parsed->depth = 1;
  parsed->span = find_span(parser);
  while (next_event(parser)) {
    if (event->type == YAML_SEQUENCE_END_EVENT || event->type == YAML_MAPPING_END_EVENT) {
      LiftNode *node = lift_node_new(parser->pool, place, kind, (const LiftNode **)items->pdata,
                                     (const LiftByteRange *)spans->data, (int)items->len);
      node->is_flow = is_flow;
      parsed->node = node;
      if (is_flow)
        parsed->span.end = find_span(parser).end;
      return true;
    }
    if (items->len == (kind == LIFT_NODE_MAP ? 2U : 1U) * LIFT_YAML_MAX_ITEMS)
      return refuse(parser, _("this is past the limit of 1,000,000 items or events. Use fewer."));
    Parsed item = {0};
    if (!parse_node(parser, depth + 1, &item))
      return false;
    if (kind == LIFT_NODE_MAP && items->len % 2 == 0 && item.node->kind != LIFT_NODE_SCALAR)
      return refuse(parser, _("a key must be a name. Check the brackets."));
    parsed->depth = MAX(parsed->depth, item.depth + 1);
    parsed->span.end = item.span.end;
    g_ptr_array_add(items, (gpointer)item.node);
    g_array_append_val(spans, item.span);
    if (kind == LIFT_NODE_MAP && is_flow)
      join_decimal_comma(parser, items, spans);
  }
  return false;
}

/* Parses the node that the present event starts. */
static bool parse_node(Parser *parser, int depth, Parsed *parsed) {
  const yaml_event_t *event = &parser->event;
  if (event->type == YAML_ALIAS_EVENT)
    return parse_alias(parser, depth, parsed);

  bool is_scalar = event->type == YAML_SCALAR_EVENT;
  bool is_list = event->type == YAML_SEQUENCE_START_EVENT;
  g_autofree char *anchor = g_strdup((const char *)(is_scalar ? event->data.scalar.anchor
                                                    : is_list ? event->data.sequence_start.anchor
                                                              : event->data.mapping_start.anchor));
  size_t start = parser->bytes++;
  if (is_scalar
          ? !parse_scalar(parser, parsed)
          : !parse_collection(parser, is_list ? LIFT_NODE_LIST : LIFT_NODE_MAP, depth, parsed))
    return false;

  parsed->bytes = parser->bytes - start;
  if (anchor)
    g_hash_table_replace(parser->anchors, g_steal_pointer(&anchor),
                         g_memdup2(parsed, sizeof *parsed));
  return true;
}

/* Empty documents, as after a closing "---", are passed over. */
static const LiftNode *parse_stream(Parser *parser) {
  const LiftNode *root = lift_node_new_scalar(parser->pool, parser->place, "");
  while (next_event(parser)) {
    if (parser->event.type == YAML_STREAM_END_EVENT)
      return root;
    if (parser->event.type != YAML_DOCUMENT_START_EVENT)
      continue;

    Parsed document = {0};
    if (!next_event(parser) || !parse_node(parser, 0, &document))
      return NULL;
    if (lift_node_is(root, "")) {
      root = document.node;
    } else if (!lift_node_is(document.node, "")) {
      parser->place = document.node->place;
      refuse(parser, _("a second document starts here. Remove the “---” above it."));
      return NULL;
    }
  }
  return NULL;
}

/* Text pasted from a page has no-break spaces where YAML needs plain ones. Those within a value
 * stay. */
static char *mend_spaces(const char *text) {
  char *mended = g_strdup(text);
  char *to = mended;
  for (; *text; text++) {
    bool is_stray = strncmp(text, "\u00a0", 2) == 0 && (to == mended || strchr("\n :-,", to[-1]));
    *to++ = (char)(is_stray ? ' ' : *text);
    text += is_stray;
  }
  *to = '\0';
  return mended;
}

const LiftNode *lift_yaml_parse(LiftNodePool *pool, const char *typed, const char *source,
                                bool has_lines, LiftProblems *problems) {
  g_autofree char *text = mend_spaces(typed);
  Parser parser = {
      .text = text,
      .typed = typed,
      .cursor = typed,
      .place = {g_intern_string(source), has_lines, 1},
      .has_lines = has_lines,
      .anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
      .pool = pool,
      .problems = problems,
  };
  yaml_parser_initialize(&parser.parser);
  yaml_parser_set_input_string(&parser.parser, (const unsigned char *)text, strlen(text));
  const LiftNode *root = parse_stream(&parser);
  yaml_event_delete(&parser.event);
  yaml_parser_delete(&parser.parser);
  g_hash_table_unref(parser.anchors);
  return root;
}
