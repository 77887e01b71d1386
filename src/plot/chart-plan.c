#include "plot/chart-plan.h"

#include "live/curves.h"
#include "schema/formula.h"
#include "sim/kind.h"

#include <string.h>

/* What the legend calls the last part of a signal's name, and the colour that it has in the 3D
 * view. */
static const struct {
  const char *part, *label;
  LiftColor (*palette)(int index); /* NULL for the single colour */
  int index;
} parts[] = {
    {"roll", N_("roll"), lift_palette_axis, 0},     {"pitch", N_("pitch"), lift_palette_axis, 1},
    {"yaw", N_("yaw"), lift_palette_axis, 2},       {"throttle", N_("throttle"), NULL, 0},
    {"thrust", N_("lift"), lift_palette_axis, 2},   {"weight", N_("weight"), NULL, 0},
    {"net_force", N_("net"), lift_palette_axis, 1}, {"upper", N_("upper"), lift_palette_rotor, 0},
    {"lower", N_("lower"), lift_palette_rotor, 1},
};

LiftChartList *lift_chart_plan_dup_charts_for(const LiftChartList *charts,
                                              const LiftVehicle *vehicle) {
  LiftChartList *list = g_memdup2(charts, sizeof *list);
  const LiftChartSpec *usual = lift_kind_of(vehicle)->charts;
  for (int i = 0; charts->count == 0 && i < LIFT_KIND_CHARTS; i++)
    list->items[list->count++] = lift_chart_plan_make_chart(usual[i].signals, LIFT_CHART_TIME);
  return list;
}

LiftChartParams lift_chart_plan_make_chart(const char *signals, LiftChartKind kind) {
  LiftChartParams params;
  lift_section_reset(&lift_chart_section, &params);
  g_autofree char *fitting =
      g_utf8_make_valid(signals, (gssize)MIN(strlen(signals), LIFT_MAX_TEXT - 2));
  g_strlcpy(params.signals.text, fitting, sizeof params.signals.text);
  params.kind = (LiftChoice)kind;
  return params;
}

static const LiftChartSpec *find_usual(const LiftRun *run, const char *signals) {
  const LiftChartSpec *usual = lift_kind_of(&run->start->setup.system.vehicle)->charts;
  for (int i = 0; i < LIFT_KIND_CHARTS; i++)
    if (g_str_equal(usual[i].signals, signals))
      return &usual[i];
  return NULL;
}

static const LiftSignal *find_signal(const LiftRun *run, const char *name) {
  int column = lift_signals_find(run->signals, name);
  return column < 0 ? NULL : &run->signals->list[column];
}

static const char *get_last_part(const char *name) {
  const char *dot = strrchr(name, '.');
  return dot ? dot + 1 : name;
}

/* Names. */

/* Such as "velocity" or "rotor.*.speed" if all are signals that differ in one part; else NULL. */
static char *find_family(const LiftRun *run, char **quantities, int *place) {
  g_auto(GStrv) family = g_strsplit(quantities[0], ".", -1);
  *place = -1;
  for (char **name = quantities; *name; name++) {
    g_auto(GStrv) own = g_strsplit(*name, ".", -1);
    if (!find_signal(run, *name) || g_strv_length(own) != g_strv_length(family))
      return NULL;
    for (int i = 0; own[i]; i++)
      if (!g_str_equal(own[i], family[i]) && *place != i) {
        if (*place >= 0)
          return NULL;
        *place = i;
      }
  }
  GString *name = g_string_new(NULL);
  for (int i = 0; family[i]; i++)
    if (i != *place)
      g_string_append_printf(name, "%s%s", name->len > 0 ? " " : "", family[i]);
  return g_string_free(name, name->len == 0);
}

char *lift_chart_plan_name_unit(const LiftRun *run, const char *const *quantities) {
  g_autoptr(GString) units = g_string_new(NULL);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (; *quantities; quantities++) {
    const LiftSignal *signal = find_signal(run, *quantities);
    const char *symbol = signal ? lift_unit_get_symbol(signal->unit) : "";
    if (*symbol && g_hash_table_add(seen, (void *)symbol))
      g_string_append_printf(units, ", %s", symbol);
  }
  return g_strdup(units->str);
}

static char *dup_heading(const LiftRun *run, const LiftChartParams *params, char **quantities) {
  const LiftChartSpec *usual = find_usual(run, params->signals.text);
  if (usual)
    return g_strdup(_(usual->title));
  char *family = quantities ? find_family(run, quantities, &(int){0}) : NULL;
  if (!family)
    return g_strdup(params->signals.text);
  *family = g_ascii_toupper(*family);
  return g_strdelimit(family, "_", ' ');
}

static char *dup_title(const LiftChartParams *params, const LiftShowing *showing,
                       char **quantities) {
  const LiftRun *run = showing->runs[0];
  if (*params->title.text)
    return g_strdup(params->title.text);
  bool has_frame = false;
  for (char **name = quantities; name && *name; name++)
    for (int i = 0; i < run->signals->count; i++)
      has_frame |= run->signals->list[i].has_frame && strstr(*name, run->signals->list[i].name);
  g_autofree char *heading = dup_heading(run, params, quantities);
  g_autofree char *units =
      quantities ? lift_chart_plan_name_unit(run, (const char *const *)quantities) : g_strdup("");
  bool names_frame = has_frame && showing->names_frame;
  return g_strconcat(heading, units, names_frame ? ", " : "",
                     names_frame ? lift_frame_get_name(showing->frame) : "", NULL);
}

/* Traces. */

/* The label and colour of one of several quantities. `place` is that in which a family differs. */
static void dress(LiftLine *line, int index, int count, int place) {
  g_auto(GStrv) own = g_strsplit(line->quantity, ".", -1);
  const char *label = place >= 0 ? own[place] : line->quantity;
  line->trace.color = count == 1   ? lift_palette_single()
                      : count <= 3 ? lift_palette_axis(index)
                                   : lift_palette_rotor(index);
  bool is_plain = place >= 0 || count == 1;
  if (is_plain && g_str_has_prefix(line->quantity, "rotor.") && place != 2)
    line->trace.color = lift_palette_rotor(MAX((int)g_ascii_strtoll(own[1], NULL, 10) - 1, 0));
  if (place >= 0 && strlen(label) == 1 && strchr("xyz", *label) && count <= 3)
    line->trace.color = lift_palette_axis(*label - 'x');
  for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
    if (g_str_equal(parts[i].part, count == 1 ? get_last_part(label) : label)) {
      label = _(parts[i].label);
      line->trace.color =
          parts[i].palette ? parts[i].palette(parts[i].index) : lift_palette_single();
    }
  line->label = g_strdup(count > 1 ? label : "");
}

static void clear_line(void *data) {
  LiftLine *line = data;
  g_free(line->quantity);
  g_free(line->label);
}

/* Takes its texts. */
static void add_line(LiftChartPlan *plan, const LiftShowing *showing, LiftLine line) {
  LiftRun *run = showing->runs[line.run];
  const LiftSignal *signal = find_signal(run, line.quantity);
  bool unwraps = plan->params.unwrap && signal && signal->period != 0;
  bool is_strip = plan->params.kind == LIFT_CHART_TIME;
  g_autoptr(LiftFormula) formula =
      lift_formula_new(line.quantity, run->signals->list, run->signals->count, NULL);
  /* Only the whole history knows the turns so far. */
  LiftRun *source = is_strip && !unwraps ? lift_run_focus(run, showing->from, showing->to) : run;
  LiftCurve curve =
      is_strip ? lift_run_get_curve(source, line.quantity, showing->frame) : (LiftCurve){0};
  line.period = signal ? signal->period : 0;
  line.trace = (LiftTrace){curve.column,
                           curve.scale,
                           curve.offset,
                           unwraps ? 0 : line.period,
                           line.run == 0 ? line.label : NULL,
                           line.trace.color,
                           line.trace.dashed,
                           .faint = line.run > 0,
                           unwraps,
                           curve.history,
                           source != run && line.run == 0
                               ? lift_run_get_curve(run, line.quantity, showing->frame).history
                               : NULL};
  if (formula)
    g_array_append_val(plan->lines, line);
  else
    clear_line(&line);
}

/* It ends in the same name, and has the same unit. NULL if there is none. */
static char *find_setpoint(const LiftRun *run, char **quantities, const char *name) {
  g_autofree char *own = lift_path_join("setpoint", get_last_part(name));
  const LiftSignal *signal = find_signal(run, name);
  const LiftSignal *setpoint = find_signal(run, own);
  bool is_controlled =
      g_regex_match_simple("^(position|attitude|rate)\\.", name, 0, 0) &&
      (run->log || lift_vehicle_can(&run->start->setup.system.vehicle, LIFT_CAN_HOVER));
  return is_controlled && signal && setpoint && setpoint->unit == signal->unit &&
                 !g_strv_contains((const char *const *)quantities, own)
             ? g_steal_pointer(&own)
             : NULL;
}

static void add_lines(LiftChartPlan *plan, const LiftShowing *showing, char **quantities) {
  const LiftRun *first = showing->runs[0];
  int count = MIN((int)g_strv_length(quantities), LIFT_MOST_QUANTITIES);
  int place = -1;
  g_autofree char *family = find_family(first, quantities, &place);
  for (int run = 0; run < showing->run_count; run++)
    for (int i = 0; i < count; i++) {
      LiftLine line = {.run = run, .quantity = g_strdup(quantities[i])};
      dress(&line, i, count, family ? place : -1);
      add_line(plan, showing, line);
    }
  for (int i = 0; i < count && plan->params.kind == LIFT_CHART_TIME; i++) {
    LiftLine line = {
        .quantity = find_setpoint(first, quantities, quantities[i]),
        .trace = {.color = lift_chart_plan_get_line(plan, i)->trace.color, .dashed = true}};
    if (line.quantity)
      add_line(plan, showing, line);
  }
}

/* Two digits of the smallest change that is worth seeing in its unit. */
static LiftChartSpec choose_digits(const LiftRun *run, const char *quantity) {
  const LiftSignal *signal = find_signal(run, quantity);
  if (signal && signal->unit == LIFT_RPM)
    return (LiftChartSpec){.decimals = 0, .least_span = 200};
  if (signal && (signal->unit == LIFT_DEGREE || signal->unit == LIFT_DEGREE_PER_SECOND))
    return (LiftChartSpec){.decimals = 1, .least_span = 2};
  int column = run->log ? lift_log_find(run->log, quantity) : -1;
  if (column < 0 || !signal || signal->unit != LIFT_UNITLESS)
    return (LiftChartSpec){.decimals = 3, .least_span = 0.02};
  /* A log's own field may be of any size. */
  const LiftLogChannel *channel = lift_log_get_channel(run->log, column);
  double largest = 0;
  for (size_t row = 0; row < channel->stream->count; row += channel->stream->count / 1000 + 1)
    largest = fmax(largest, fabs(lift_channel_read(channel, row)));
  int decimals = lift_field_is_whole(channel->fields) ? 0
                 : largest > 0                        ? (int)CLAMP(3 - floor(log10(largest)), 0, 7)
                                                      : 3;
  return (LiftChartSpec){.decimals = decimals,
                         .least_span = decimals ? 20 * pow(10, -decimals) : 2};
}

LiftChartPlan *lift_chart_plan_new(const LiftChartParams *params, const LiftShowing *showing) {
  const LiftRun *run = showing->runs[0];
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) quantities =
      lift_chart_params_expand(params, run->signals->list, run->signals->count, &error);
  const LiftChartSpec *usual = find_usual(run, params->signals.text);
  LiftChartSpec spec = usual ? *usual : choose_digits(run, quantities ? *quantities : "");
  LiftChartPlan *plan = g_new(LiftChartPlan, 1);
  *plan = (LiftChartPlan){.params = *params,
                          .title = dup_title(params, showing, quantities),
                          .empty =
                              !error ? NULL : g_strdup(spec.empty ? _(spec.empty) : error->message),
                          .decimals = spec.decimals,
                          .least_span = spec.least_span,
                          .lines = g_array_new(FALSE, FALSE, sizeof(LiftLine))};
  g_array_set_clear_func(plan->lines, clear_line);
  if (quantities)
    add_lines(plan, showing, quantities);
  return plan;
}

void lift_chart_plan_free(LiftChartPlan *plan) {
  g_array_unref(plan->lines);
  g_free(plan->title);
  g_free(plan->empty);
  g_free(plan);
}

LiftChart *lift_chart_plan_dup_chart(const LiftChartPlan *plan) {
  const LiftNumbers *range = &plan->params.range;
  g_autofree LiftTrace *traces = g_new(LiftTrace, plan->lines->len);
  for (guint i = 0; i < plan->lines->len; i++)
    traces[i] = lift_chart_plan_get_line(plan, i)->trace;
  return lift_chart_dup(&(LiftChart){plan->title,
                                     plan->empty,
                                     traces,
                                     (int)plan->lines->len,
                                     plan->decimals,
                                     plan->least_span,
                                     range->count > 0,
                                     {range->values[0], range->values[1]},
                                     plan->params.large});
}
