#include "analysis/model-export.h"

#include "base/error.h"
#include "base/number.h"
#include "base/output.h"
#include "base/words.h"

/* JSON. */

static void add_names(LiftJson *json, const char *key, const LiftName *names, int count) {
  lift_json_begin_array(json, key);
  for (int i = 0; i < count; i++)
    lift_json_add_text(json, NULL, names[i].text);
  lift_json_end_array(json);
}

static void add_matrix(LiftJson *json, const char *key, const gsl_matrix *matrix) {
  lift_json_begin_array(json, key);
  for (int i = 0; i < lift_count_rows(matrix); i++)
    lift_json_add_numbers(json, NULL, lift_at(matrix, i, 0), lift_count_columns(matrix));
  lift_json_end_array(json);
}

static void add_poles(LiftJson *json, const char *key, const GArray *poles) {
  lift_json_begin_array(json, key);
  for (guint i = 0; poles && i < poles->len; i++) {
    double complex value = lift_modes_get(poles, i)->value;
    lift_json_add_numbers(json, NULL, (const double[]){creal(value), cimag(value)}, 2);
  }
  lift_json_end_array(json);
}

static void add_modes(LiftJson *json, const char *key, const GArray *poles) {
  lift_json_begin_array(json, key);
  for (guint i = 0; i < poles->len; i++) {
    const LiftPole *pole = lift_modes_get(poles, i);
    lift_json_begin_object(json, NULL);
    lift_json_add_text(json, "name", pole->name.text);
    lift_json_add_number(json, "frequency_hz", lift_pole_get_frequency(pole));
    lift_json_add_number(json, "damping", lift_pole_get_damping(pole));
    lift_json_end_object(json);
  }
  lift_json_end_array(json);
}

static void add_margins(LiftJson *json, const LiftStability *stability) {
  lift_json_begin_object(json, "margins");
  for (int i = 0; i < LIFT_LOOP_COUNT; i++) {
    if (!stability->loops[i])
      continue;
    const LiftMargins *margins = &stability->loops[i]->margins;
    lift_json_begin_object(json, LIFT_LOOP_CHOICES[i]);
    lift_json_add_number(json, "gain_db", lift_margins_get_gain(margins));
    lift_json_add_number(json, "gain_up_db", margins->gain_up);
    lift_json_add_number(json, "gain_down_db", margins->gain_down);
    lift_json_add_number(json, "phase_deg", margins->phase);
    lift_json_add_number(json, "crossover_hz", margins->crossover);
    lift_json_add_number(json, "delay_s", margins->delay);
    lift_json_end_object(json);
  }
  lift_json_end_object(json);
}

static void add_regulator(LiftJson *json, const LiftLqrGains *gains) {
  lift_json_begin_array(json, "lqr_gain");
  for (int i = 0; i < LIFT_LQR_INPUTS; i++)
    lift_json_add_numbers(json, NULL, gains->k[i], gains->state_count);
  lift_json_end_array(json);
}

void lift_model_export_add_json(LiftJson *json, const LiftStability *stability, const char *title) {
  const LiftLinearModel *model = stability->model;
  const LiftTuning *tuning = &stability->trim->state.pilot.tuning;
  lift_json_add_text(json, "title", title);
  lift_json_add_text(json, "frame", lift_frame_get_name(stability->frame));
  lift_json_add_text(json, "law", lift_law_names[tuning->law]);
  lift_json_add_text(json, "stability", LIFT_VERDICT_NAMES[stability->verdict]);
  add_margins(json, stability);
  add_names(json, "states", model->states, model->state_count);
  add_names(json, "inputs", model->inputs, model->input_count);
  add_names(json, "outputs", model->states, model->state_count);
  lift_json_add_numbers(json, "trim_states", model->trim_states, model->state_count);
  lift_json_add_numbers(json, "trim_inputs", model->trim_inputs, model->input_count);
  add_matrix(json, "A", model->a);
  add_matrix(json, "B", model->b);
  add_matrix(json, "C", model->c);
  add_matrix(json, "D", model->d);
  add_poles(json, "poles", stability->open_poles);
  add_modes(json, "modes", stability->open_poles);
  add_poles(json, "closed_loop_poles", stability->closed_poles);
  add_modes(json, "closed_loop_modes", stability->closed_poles);
  if (tuning->lqr.state_count > 0)
    add_regulator(json, &tuning->lqr);
}

void lift_model_export_add_locus(LiftJson *json, const LiftLocus *locus) {
  lift_json_begin_object(json, "locus");
  lift_json_add_text(json, "path", locus->path);
  lift_json_add_number(json, "stable_from", lift_unit_from_si(locus->unit, locus->lowest));
  lift_json_add_number(json, "stable_to", lift_unit_from_si(locus->unit, locus->highest));
  lift_json_begin_array(json, "points");
  for (guint i = 0; i < locus->stops->len; i++) {
    const LiftLocusStop *stop = &g_array_index(locus->stops, LiftLocusStop, i);
    lift_json_begin_object(json, NULL);
    lift_json_add_number(json, "value", lift_unit_from_si(locus->unit, stop->value));
    add_poles(json, "closed_loop_poles", stop->poles);
    lift_json_end_object(json);
  }
  lift_json_end_array(json);
  lift_json_end_object(json);
}

/* Scripts. */

typedef struct {
  const char *suffix;
  const char *comment, *preamble;
  const char *names[2], *matrix[2], *row[2]; /* what each stands between */
  const char *ending;
} Language;

static const Language languages[] = {
    {".json", NULL, NULL, {NULL}, {NULL}, {NULL}, NULL},
    {".m",
     "%",
     "if exist('OCTAVE_VERSION', 'builtin')\n  pkg load control\nend\n",
     {"{", "};"},
     {"[", "];"},
     {"", ";"},
     "sys = ss(A, B, C, D, 'StateName', states, 'InputName', inputs, 'OutputName', states);\n"},
    {".py",
     "#",
     "import control\nimport numpy as np\n",
     {"[", "]"},
     {"np.array([", "])"},
     {"[", "],"},
     "\n# python-control keeps the dot for the signals of subsystems.\n"
     "names = [name.replace('.', '_') for name in states]\n"
     "sys = control.ss(A, B, C, D, states=names, outputs=names,\n"
     "                 inputs=[name.replace('.', '_') for name in inputs])\n"},
};

static const Language *find_language(const char *path) {
  const char *suffix = strrchr(path, '.');
  for (size_t i = 0; suffix && i < G_N_ELEMENTS(languages); i++)
    if (g_ascii_strcasecmp(suffix, languages[i].suffix) == 0)
      return &languages[i];
  return NULL;
}

bool lift_model_export_takes(const char *path) {
  return find_language(path) != NULL;
}

static void write_names(FILE *stream, const Language *language, const char *variable,
                        const LiftName *names, int count) {
  fprintf(stream, "%s = %s", variable, language->names[0]);
  for (int i = 0; i < count; i++)
    fprintf(stream, "%s'%s'", i > 0 ? ", " : "", names[i].text);
  fprintf(stream, "%s\n", language->names[1]);
}

static void write_matrix(FILE *stream, const Language *language, const char *variable,
                         const gsl_matrix *matrix) {
  fprintf(stream, "%s = %s\n", variable, language->matrix[0]);
  for (int i = 0; i < lift_count_rows(matrix); i++) {
    fprintf(stream, "    %s", language->row[0]);
    for (int j = 0; j < lift_count_columns(matrix); j++)
      fprintf(stream, "%s%s", j > 0 ? ", " : "", lift_number_text(*lift_at(matrix, i, j)).text);
    fprintf(stream, "%s\n", language->row[1]);
  }
  fprintf(stream, "%s\n", language->matrix[1]);
}

static void write_column(FILE *stream, const Language *language, const char *variable,
                         const double *numbers, int count) {
  gsl_matrix_const_view column = gsl_matrix_const_view_array(numbers, count, 1);
  write_matrix(stream, language, variable, &column.matrix);
}

/* The title must stay within its comment, and below the lines in which Python looks for a coding.
 */
static void write_script(FILE *stream, const Language *language, const LiftTrim *trim,
                         LiftFrame frame, const char *title) {
  g_autoptr(LiftLinearModel) model = lift_linear_model_new(trim, frame);
  const char *mark = language->comment;
  g_autofree char *line = lift_words_blank_controls(g_strdup(title));
  fprintf(stream,
          "%s A linear model from Liftscope: dx/dt = A x + B u, y = C x + D u.\n"
          "%s x and u are changes from the trim x0 and u0, in SI, radians and the %s frame.\n"
          "%s Of: %s\n\n%s\n",
          mark, mark, lift_frame_get_name(frame), mark, line, language->preamble);
  write_names(stream, language, "states", model->states, model->state_count);
  write_names(stream, language, "inputs", model->inputs, model->input_count);
  write_column(stream, language, "x0", model->trim_states, model->state_count);
  write_column(stream, language, "u0", model->trim_inputs, model->input_count);
  write_matrix(stream, language, "A", model->a);
  write_matrix(stream, language, "B", model->b);
  write_matrix(stream, language, "C", model->c);
  write_matrix(stream, language, "D", model->d);
  fputs(language->ending, stream);
}

gboolean lift_model_export_save(const LiftState *subject, LiftFrame frame, const char *title,
                                const char *path, GError **error) {
  const Language *language = find_language(path);
  g_autofree char *name = g_filename_display_name(path);
  if (!language)
    return lift_fail(
        error, LIFT_ERROR_INPUT,
        _("%s: this is no kind of model. Choose a name that ends in .json, .m or .py."), name);
  g_autofree LiftTrim *trim = language->comment ? lift_trim_new(subject, error) : NULL;
  g_autoptr(LiftStability) stability =
      language->comment ? NULL : lift_stability_new(subject, frame, error);
  g_autoptr(LiftOutput) output = trim || stability ? lift_output_new(path, error) : NULL;
  if (!output)
    return FALSE;
  LiftJson json = {.stream = lift_output_get_stream(output)};
  if (trim) {
    write_script(json.stream, language, trim, frame, title);
  } else {
    lift_json_begin_object(&json, NULL);
    lift_model_export_add_json(&json, stability, title);
    lift_json_end_object(&json);
  }
  return lift_output_commit(output, error);
}
