#include "schema/formula.h"

#include "base/error.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_DEPTH = 32,
  MOST_OPERANDS = 4 * MOST_DEPTH, /* that wait at one time; each level holds fewer than four */
};

static const double degree = G_PI / 180;

/* clang-format off */
static double add(double a, double b) { return a + b; }
static double subtract(double a, double b) { return a - b; }
static double multiply(double a, double b) { return a * b; }
static double divide(double a, double b) { return a / b; }
static double negate(double a) { return -a; }
static double sign(double a) { return a == 0 || isnan(a) ? a : copysign(1, a); }
static double sine(double a) { return sin(a * degree); }
static double cosine(double a) { return cos(a * degree); }
static double tangent(double a) { return tan(a * degree); }
static double arcsine(double a) { return asin(a) / degree; }
static double arccosine(double a) { return acos(a) / degree; }
static double arctangent(double a) { return atan(a) / degree; }
static double bearing(double y, double x) { return atan2(y, x) / degree; }
/* clang-format on */

/* A step pushes a number or a signal, or replaces its operands by a function's value. */
typedef struct {
  const char *name;
  double (*of_one)(double);
  double (*of_two)(double, double);
  bool takes_more; /* than two, one after the other */
  double number;
  const LiftSignal *signal;
} Step;

static const Step functions[] = {
    {"abs", .of_one = fabs},
    {"sign", .of_one = sign},
    {"sqrt", .of_one = sqrt},
    {"exp", .of_one = exp},
    {"ln", .of_one = log},
    {"log10", .of_one = log10},
    {"sin", .of_one = sine},
    {"cos", .of_one = cosine},
    {"tan", .of_one = tangent},
    {"asin", .of_one = arcsine},
    {"acos", .of_one = arccosine},
    {"atan", .of_one = arctangent},
    {"atan2", .of_two = bearing},
    {"hypot", .of_two = hypot, .takes_more = true},
    {"min", .of_two = fmin, .takes_more = true},
    {"max", .of_two = fmax, .takes_more = true},
};

struct LiftFormula {
  GArray *steps;
};

/* Parsing, by recursive descent. */

typedef struct {
  const char *text, *at;
  const LiftSignal *signals;
  int count;
  int depth;
  GArray *steps;
  GError **error;
} Parser;

static bool refuse(const Parser *parser, const char *cause) {
  return lift_fail(parser->error, LIFT_ERROR_INPUT, _("“%s”, at character %ld: %s"),
                   lift_words_excerpt(parser->text).text,
                   g_utf8_pointer_to_offset(parser->text, parser->at) + 1, cause);
}

static bool emit(const Parser *parser, Step step) {
  g_array_append_val(parser->steps, step);
  return true;
}

static bool accept(Parser *parser, const char *token) {
  while (g_ascii_isspace(*parser->at))
    parser->at++;
  bool is_there = g_str_has_prefix(parser->at, token);
  parser->at += is_there ? strlen(token) : 0;
  return is_there;
}

static bool is_in_name(char c) {
  return g_ascii_isalnum(c) || c == '_' || c == '.';
}

static bool accept_name(Parser *parser, const char *name) {
  size_t length = strlen(name);
  bool is_there =
      g_ascii_strncasecmp(parser->at, name, length) == 0 && !is_in_name(parser->at[length]);
  parser->at += is_there ? length : 0;
  return is_there;
}

/* The longest, and the one in the very letters, since a log's names can be anything. */
static const LiftSignal *accept_signal(Parser *parser) {
  const char *start = parser->at;
  const char *end = start;
  const LiftSignal *best = NULL;
  for (const LiftSignal *signal = parser->signals; signal < parser->signals + parser->count;
       signal++) {
    parser->at = start;
    if (accept_name(parser, signal->name) &&
        (parser->at > end || (parser->at == end && g_str_has_prefix(start, signal->name)))) {
      best = signal;
      end = parser->at;
    }
  }
  parser->at = end;
  return best;
}

static bool close_bracket(Parser *parser) {
  return accept(parser, ")") || refuse(parser, _("a “)” is missing here."));
}

static bool read_sum(Parser *parser);

static bool read_call(Parser *parser, const Step *function) {
  if (!accept(parser, "("))
    return refuse(parser, _("a function needs its values in brackets, as in abs(rate.p)."));
  if (!read_sum(parser))
    return false;
  if (function->of_one)
    return emit(parser, *function) && close_bracket(parser);
  if (!accept(parser, ","))
    return refuse(parser, _("this function needs a second value, after a comma."));
  do {
    if (!read_sum(parser))
      return false;
    emit(parser, *function);
  } while (function->takes_more && accept(parser, ","));
  return close_bracket(parser);
}

static bool refuse_name(const Parser *parser) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  for (int i = 0; i < parser->count; i++)
    g_ptr_array_add(names, (void *)parser->signals[i].name);
  for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
    g_ptr_array_add(names, (void *)functions[i].name);
  size_t length = 0;
  while (is_in_name(parser->at[length]))
    length++;
  g_autofree char *name = g_strndup(parser->at, length);
  const char *nearest = lift_words_nearest(name, (const char *const *)names->pdata);
  g_autofree char *cause =
      nearest
          ? g_strdup_printf(_("“%s” is no signal or function. Did you mean “%s”?"), name, nearest)
          : g_strdup_printf(_("“%s” is no signal or function of this flight."), name);
  return refuse(parser, length > 0 ? cause : _("a signal, a number or a “(” belongs here."));
}

static bool read_operand(Parser *parser) {
  if (accept(parser, "("))
    return read_sum(parser) && close_bracket(parser);
  if (g_ascii_isdigit(parser->at[*parser->at == '.']))
    return emit(parser, (Step){.number = g_ascii_strtod(parser->at, (char **)&parser->at)});
  const LiftSignal *signal = accept_signal(parser);
  if (signal)
    return emit(parser, (Step){.signal = signal});
  for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
    if (accept_name(parser, functions[i].name))
      return read_call(parser, &functions[i]);
  return accept_name(parser, "pi") ? emit(parser, (Step){.number = G_PI}) : refuse_name(parser);
}

static bool accept_minus(Parser *parser) {
  return accept(parser, "-") || accept(parser, "−");
}

/* A power binds more tightly than a sign before it, and from the right. */
static bool read_factor(Parser *parser) {
  if (++parser->depth > MOST_DEPTH)
    return refuse(parser, _("this is nested too deeply. Use fewer brackets."));
  bool ok =
      accept_minus(parser)
          ? read_factor(parser) && emit(parser, (Step){.of_one = negate})
          : read_operand(parser) && (!(accept(parser, "^") || accept(parser, "**")) ||
                                     (read_factor(parser) && emit(parser, (Step){.of_two = pow})));
  parser->depth--;
  return ok;
}

static bool read_product(Parser *parser) {
  bool ok = read_factor(parser);
  for (bool divides; ok && ((divides = accept(parser, "/")) || accept(parser, "*"));)
    ok = read_factor(parser) && emit(parser, (Step){.of_two = divides ? divide : multiply});
  return ok;
}

static bool read_sum(Parser *parser) {
  bool ok = read_product(parser);
  for (bool adds; ok && ((adds = accept(parser, "+")) || accept_minus(parser));)
    ok = read_product(parser) && emit(parser, (Step){.of_two = adds ? add : subtract});
  return ok;
}

LiftFormula *lift_formula_new(const char *text, const LiftSignal *signals, int count,
                              GError **error) {
  g_autoptr(LiftFormula) formula = g_new(LiftFormula, 1);
  formula->steps = g_array_new(FALSE, FALSE, sizeof(Step));
  Parser parser = {text, text, signals, count, 0, formula->steps, error};
  if (!read_sum(&parser) ||
      (*parser.at && !refuse(&parser, _("an operator such as + or * is missing here, or this is "
                                        "one character too many."))))
    return NULL;
  return g_steal_pointer(&formula);
}

void lift_formula_free(LiftFormula *formula) {
  g_array_unref(formula->steps);
  g_free(formula);
}

/* Evaluating. */

static double read_signal(const LiftSignal *signal, LiftFrame frame, LiftColumnFunc read,
                          const void *data) {
  LiftSignalMap map = signal->maps[frame];
  double second = map.second_scale != 0 ? read(map.second_column, data) : 0;
  return lift_signal_combine(signal, frame, read(map.column, data), second);
}

double lift_formula_evaluate(const LiftFormula *formula, LiftFrame frame, LiftColumnFunc read,
                             const void *data) {
  double operands[MOST_OPERANDS];
  double top = 0;
  int waiting = 0;
  for (guint i = 0; i < formula->steps->len; i++) {
    const Step *step = &g_array_index(formula->steps, Step, i);
    if (step->of_one) {
      top = step->of_one(top);
    } else if (step->of_two && waiting > 0) {
      top = step->of_two(operands[--waiting], top);
    } else {
      operands[waiting++] = top;
      top = step->signal ? read_signal(step->signal, frame, read, data) : step->number;
    }
  }
  return top;
}

static double read_row(int column, const void *row) {
  return ((const double *)row)[column];
}

double lift_formula_evaluate_row(const LiftFormula *formula, LiftFrame frame, const double *row) {
  return lift_formula_evaluate(formula, frame, read_row, row);
}

/* Lists. */

char **lift_formula_split_list(const char *text) {
  g_autoptr(GStrvBuilder) items = g_strv_builder_new();
  int depth = 0;
  for (const char *start = text, *at = text;; at++) {
    depth += (*at && strchr("([{", *at)) - (*at && strchr(")]}", *at));
    if (*at && (*at != ',' || depth > 0))
      continue;
    g_autofree char *item = g_strstrip(g_strndup(start, at - start));
    if (*item)
      g_strv_builder_add(items, item);
    if (!*at)
      return g_strv_builder_end(items);
    start = at + 1;
  }
}

char **lift_formula_expand_list(const char *text, const LiftSignal *signals, int count,
                                GError **error) {
  g_autoptr(GStrvBuilder) quantities = g_strv_builder_new();
  g_auto(GStrv) items = lift_formula_split_list(text);
  int formula_count = 0;
  for (char **item = items; *item; item++) {
    g_autoptr(GArray) columns = lift_signal_select(signals, count, *item, NULL);
    for (guint i = 0; columns && i < columns->len; i++)
      g_strv_builder_add(quantities, signals[g_array_index(columns, int, i)].name);
    if (columns)
      continue;
    bool is_glob = g_regex_match_simple("^[\\w.*?]*(\\.\\*|\\*\\.)[\\w.*?]*$", *item, 0, 0);
    g_autoptr(LiftFormula) formula =
        lift_formula_new(*item, signals, count, is_glob ? NULL : error);
    if (!formula && is_glob)
      lift_signal_select(signals, count, *item, error);
    if (!formula || (++formula_count > LIFT_MOST_FORMULAS &&
                     !lift_fail(error, LIFT_ERROR_INPUT,
                                _("a chart has at most %d formulas. Put the rest in another."),
                                LIFT_MOST_FORMULAS)))
      return NULL;
    g_strv_builder_add(quantities, *item);
  }
  if (!*items) {
    lift_fail(error, LIFT_ERROR_INPUT, _("no signal is named. Give one, such as position.z."));
    return NULL;
  }
  return g_strv_builder_end(quantities);
}
