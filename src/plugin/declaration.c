#include "plugin/declaration.h"

#include "base/error.h"

/* An empty text must not reach gettext, which has its own header under that. */
static const char *keep(const char *text, const char *otherwise) {
  g_autofree char *valid = g_utf8_make_valid(text && *text ? text : otherwise, -1);
  return g_intern_string(valid);
}

static const char *keep_path(const char *start, const char *name) {
  g_autofree char *path = lift_path_join(start, name);
  return g_intern_string(path);
}

static gboolean check_name(const char *name, bool is_taken, GError **error) {
  if (!g_regex_match_simple("\\A[a-z][a-z0-9_]{0,39}\\z", name, G_REGEX_RAW, 0))
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("“%s” cannot be a name. Use up to 40 small letters, digits and underscores."),
        lift_words_excerpt(keep(name, "")).text);
  return !is_taken ||
         lift_fail(error, LIFT_ERROR_INPUT, _("the name “%s” is taken. Choose another."), name);
}

/* One that we do not know is only shown, after the text. */
static LiftUnit find_unit(const char *name, const char **text) {
  for (LiftUnit unit = 0; unit < LIFT_UNIT_COUNT; unit++)
    if (g_str_equal(lift_unit_get_name(unit), name ? name : ""))
      return unit;
  g_autofree char *both = g_strdup_printf("%s (%s)", *text, name);
  *text = keep(both, "");
  return LIFT_UNITLESS;
}

static gboolean refuse_count(const char *what, int most, GError **error) {
  return lift_fail(error, LIFT_ERROR_INPUT,
                   _("its “%s” are more than the limit of %d. End the list with {0}."), what, most);
}

static gboolean read_parameter(LiftPluginLaw *plugin, int index, GError **error) {
  const LiftscopeParameter *own = &plugin->controller->parameters[index];
  const char *label = keep(own->label, own->name);
  LiftUnit unit = find_unit(own->unit, &label);
  if (index == LIFT_MAX_ADDED_PARAMS)
    return refuse_count("parameters", index, error);
  if (!check_name(own->name,
                  lift_section_find(&plugin->section, own->name).param ||
                      g_str_equal(own->name, "base"),
                  error))
    return FALSE;
  if (!(own->min <= own->value && own->value <= own->max && isfinite(own->max - own->min)))
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("the value of “%s” is outside its range. Give it a finite min and max around that."),
        own->name);
  plugin->params[index] =
      (LiftParam){LIFT_PARAM_NUMBER,
                  own->name,
                  .offset = index * sizeof(double),
                  .size = sizeof(double),
                  .label = label,
                  .help = keep(own->help, N_("A parameter of your controller.")),
                  .flags = LIFT_LIVE | LIFT_COMMON,
                  .unit = unit,
                  .fallback = own->value,
                  .min = own->min,
                  .max = own->max,
                  .step = own->value > 0 && own->min >= 0 ? 0 : (own->max - own->min) / 1000};
  plugin->paths[index + 1] =
      keep_path(keep_path("vehicle.controller", plugin->controller->name), own->name);
  return TRUE;
}

static gboolean read_signal(LiftPluginLaw *plugin, int index, GError **error) {
  const LiftscopeSignal *own = &plugin->controller->signals[index];
  if (index == LIFT_LAW_SIGNALS)
    return refuse_count("signals", index, error);
  LiftSignal *signal = &plugin->signals[index];
  g_snprintf(signal->name, sizeof signal->name, "controller.%s", own->name);
  signal->help = keep(own->help, N_("A signal of your controller."));
  signal->unit = find_unit(own->unit, &signal->help);
  plugin->law.signals = plugin->signals;
  plugin->law.signal_count++;
  return check_name(own->name, lift_signal_find(plugin->signals, index, signal->name) >= 0, error);
}

/* A tag has room for three, and one unit. */
static const char *choose_shown(const LiftLaw *law) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0, count = 0; i < law->signal_count && count < 3; i++)
    if (law->signals[i].unit == law->signals->unit)
      g_string_append_printf(names, "%s%s", count++ ? ", " : "", law->signals[i].name);
  return names->len ? g_intern_string(names->str) : NULL;
}

static void draw_block(LiftPluginLaw *plugin) {
  const LiftscopeController *own = plugin->controller;
  g_autofree char *equation = g_markup_escape_text(keep(own->equation, ""), -1);
  plugin->paths[0] = "vehicle.controller.law";
  plugin->block = (LiftBlock){
      LIFT_JOB_ATTITUDE | LIFT_JOB_RATE |
          (own->controls_position ? LIFT_JOB_POSITION | LIFT_JOB_VELOCITY : 0),
      keep(own->title, own->name),
      keep(own->help, N_("A controller of your own.")),
      *equation ? g_intern_string(equation) : NULL,
      plugin->paths,
      {N_("Moment"), "demand.moment"},
      own->controls_position ? (LiftWireSpec){N_("Position"), "position"}
                             : (LiftWireSpec){N_("Attitude"), "attitude"},
  };
  const LiftBlock **block = plugin->law.blocks;
  if (!own->controls_position) {
    *block++ = &lift_position_block;
    *block++ = &lift_velocity_block;
  }
  *block = &plugin->block;
}

static gboolean check_whole(const LiftscopeController *own, GError **error) {
  if (own->version < 1 || own->version > LIFTSCOPE_CONTROLLER_VERSION)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("its version is %d, and this Liftscope knows %d. Set it to "
                       "LIFTSCOPE_CONTROLLER_VERSION, and build it again."),
                     own->version, LIFTSCOPE_CONTROLLER_VERSION);
  if (!own->name || !own->update)
    return lift_fail(error, LIFT_ERROR_INPUT, _("it lacks a “name” or an “update”. Give it both."));
  if (own->memory_size < 0 || own->memory_size > LIFT_LAW_NUMBERS)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("its “memory_size” is %d. Count doubles, up to the limit of %d."),
                     own->memory_size, LIFT_LAW_NUMBERS);
  return check_name(own->name,
                    lift_words_find(own->name, lift_law_names) >= 0 ||
                        lift_words_find(own->name, LIFT_WORDS("base", "none")) >= 0 ||
                        lift_section_find(&lift_controller_section, own->name).param,
                    error);
}

gboolean lift_declaration_read(LiftPluginLaw *plugin, GError **error) {
  const LiftscopeController *own = plugin->controller;
  if (!check_whole(own, error))
    return FALSE;
  plugin->law = (LiftLaw){.accelerate = lift_law_accelerate_in_cascade,
                          .turn = lift_plugin_law_turn,
                          .memory_count = own->memory_size};
  plugin->section = (LiftSection){plugin->params, sizeof(double[LIFT_MAX_ADDED_PARAMS])};
  for (int i = 0; own->parameters && own->parameters[i].name; i++)
    if (!read_parameter(plugin, i, error))
      return FALSE;
  for (int i = 0; own->signals && own->signals[i].name; i++)
    if (!read_signal(plugin, i, error))
      return FALSE;
  plugin->law.main_gain = plugin->paths[1] ? plugin->paths[1] : "vehicle.mass";
  plugin->law.shown_signals = choose_shown(&plugin->law);
  draw_block(plugin);
  return TRUE;
}
