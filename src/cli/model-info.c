#include "cli/model-info.h"

#include "base/error.h"
#include "base/json.h"
#include "base/number.h"
#include "cli/print.h"
#include "cli/program.h"
#include "mesh/loading.h"
#include "mesh/probe.h"
#include "schema/value.h"

#include <string.h>

/* A float has no more, and further ones would be noise. */
static const int digits = 7;

/* Posing */

/* Two numbers can only be one with a decimal comma. */
static gboolean read_numbers(const char *text, LiftNumbers *numbers, GError **error) {
  static const LiftParam value = {.max = 1};
  static const LiftParam entry = {.min = -1e6, .max = 1e6};
  g_auto(GStrv) parts = lift_number_split(text);
  numbers->count = (int)g_strv_length(parts);
  if (numbers->count <= 2 && !strpbrk(text, "; ")) {
    numbers->count = 1;
    return lift_value_parse_number(&value, text, numbers->values, error);
  }
  if (numbers->count != 4 && numbers->count != 9)
    return lift_fail(
        error, LIFT_ERROR_USAGE,
        _("it has %d numbers. Give a value from 0 to 1, a quaternion as w,x,y,z, or the "
          "nine of a matrix."),
        numbers->count);
  for (int i = 0; i < numbers->count; i++)
    if (!lift_value_parse_number(&entry, parts[i], &numbers->values[i], error))
      return FALSE;
  return TRUE;
}

static gboolean set_numbers(LiftPose *pose, const char *target, const LiftNumbers *numbers,
                            GError **error) {
  const double *n = numbers->values;
  if (numbers->count == 1)
    return lift_pose_set_value(pose, target, n[0], error);
  if (numbers->count == 4)
    return lift_pose_set_quaternion(pose, target, (LiftQuat){n[0], n[1], n[2], n[3]}, error);
  const LiftMat3 matrix = {{n[0], n[3], n[6]}, {n[1], n[4], n[7]}, {n[2], n[5], n[8]}};
  return lift_pose_set_matrix(pose, target, &matrix, error);
}

static gboolean apply(LiftPose *pose, const char *argument, GError **error) {
  g_autofree char *target = g_utf8_make_valid(argument, -1);
  char *equals = strrchr(target, '=');
  if (!equals || equals == target)
    return lift_fail(error, LIFT_ERROR_USAGE,
                     _("--pose: “%s” is not ID=VALUE. Write it like 1=0.5."), target);
  *equals = '\0';
  LiftNumbers numbers = {0};
  if (read_numbers(g_strstrip(g_strdelimit(equals + 1, "[]", ' ')), &numbers, error) &&
      set_numbers(pose, target, &numbers, error))
    return TRUE;
  g_prefix_error(error, "--pose %s: ", lift_words_excerpt(target).text);
  return FALSE;
}

/* In metres. */
typedef struct {
  const LiftModel *model;
  LiftBox whole;
  LiftBox *parts;
} Measures;

static Measures measure(const LiftPose *pose) {
  Measures measures = {pose->model, LIFT_BOX_EMPTY, lift_probe_dup_boxes(pose)};
  double factor = pose->model->manifest->params.factor;
  for (int i = 0; i < pose->model->mesh->part_count; i++) {
    measures.parts[i] = lift_box_scale(measures.parts[i], factor);
    measures.whole = lift_box_unite(measures.whole, measures.parts[i]);
  }
  return measures;
}

/* Also drops what a quarter turn leaves of a zero. */
static double tidy(const Measures *measures, double length) {
  bool is_dust = fabs(length) < 1e-12 * lift_box_get_diagonal(measures->whole);
  return is_dust ? 0 : g_ascii_strtod(lift_number_format(length, digits).text, NULL);
}

static LiftVec3 tidy_point(const Measures *measures, LiftVec3 point) {
  return lift_vec3(tidy(measures, point.x), tidy(measures, point.y), tidy(measures, point.z));
}

/* JSON */

static void write_vector(LiftJson *json, const char *key, LiftVec3 vector) {
  lift_json_add_numbers(json, key, (const double[]){vector.x, vector.y, vector.z}, 3);
}

static void write_bounds(LiftJson *json, const Measures *measures, LiftBox box) {
  lift_json_begin_array(json, "bounds");
  write_vector(json, NULL, tidy_point(measures, box.low));
  write_vector(json, NULL, tidy_point(measures, box.high));
  lift_json_end_array(json);
}

static void write_group(LiftJson *json, const LiftGroup *group, double factor) {
  lift_json_begin_object(json, NULL);
  lift_json_add_text(json, "id", group->hinge.id.text);
  lift_json_begin_array(json, "parts");
  for (guint i = 0; i < group->members->len; i++)
    lift_json_add_text(json, NULL, lift_group_get_member(group, i)->name);
  lift_json_end_array(json);
  write_vector(json, "pivot", lift_vec3_scale(group->pivot, factor));
  write_vector(json, "axis", lift_vec3_unit(group->hinge.axis));
  lift_json_add_number(json, "limit",
                       lift_unit_from_si(LIFT_DEGREE, lift_hinge_get_travel(&group->hinge)));
  lift_json_add_text(json, "signal", group->hinge.signal.text);
  lift_json_end_object(json);
}

static void write_json(const Measures *measures, char **warnings) {
  const LiftModel *model = measures->model;
  g_autofree char *title = lift_model_dup_title(model);
  LiftJson json = {.stream = stdout};
  lift_json_begin_object(&json, NULL);
  lift_json_add_text(&json, "type", "model");
  lift_json_add_text(&json, "name", title);
  lift_json_add_number(&json, "triangles", model->mesh->triangles);
  lift_json_add_number(&json, "textures", model->mesh->texture_count);
  lift_json_add_text(&json, "up", LIFT_AXIS_CHOICES[lift_model_get_up(model)]);
  write_bounds(&json, measures, measures->whole);
  lift_json_begin_array(&json, "parts");
  for (int i = 0; i < model->mesh->part_count; i++) {
    lift_json_begin_object(&json, NULL);
    lift_json_add_text(&json, "name", model->mesh->names[i]);
    lift_json_add_number(&json, "triangles", model->mesh->parts[i].triangles);
    write_bounds(&json, measures, measures->parts[i]);
    lift_json_end_object(&json);
  }
  lift_json_end_array(&json);
  lift_json_begin_array(&json, "groups");
  for (guint i = 0; i < model->manifest->groups->len; i++)
    write_group(&json, lift_manifest_get_group(model->manifest, i), model->manifest->params.factor);
  lift_json_end_array(&json);
  lift_print_warnings_as_json(&json, warnings);
  lift_json_end_object(&json);
}

/* Text */

static char *format_box(const Measures *measures, LiftBox box) {
  g_autofree char *low = lift_print_format_vector(LIFT_UNITLESS, tidy_point(measures, box.low));
  g_autofree char *high = lift_print_format_vector(LIFT_METRE, tidy_point(measures, box.high));
  return g_strdup_printf(_("from %s to %s"), low, high);
}

static void print_group(const LiftGroup *group, double factor) {
  const LiftHinge *hinge = &group->hinge;
  g_autofree char *pivot =
      lift_print_format_vector(LIFT_METRE, lift_vec3_scale(group->pivot, factor));
  g_autofree char *axis = lift_print_format_vector(LIFT_UNITLESS, lift_vec3_unit(hinge->axis));
  g_autofree char *limit = lift_unit_format(LIFT_DEGREE, lift_hinge_get_travel(hinge), 6);
  g_autofree char *members = lift_group_dup_members(group);
  g_autofree char *label =
      *hinge->id.text ? g_strdup_printf(_("ID %s"), hinge->id.text) : g_strdup(_("No ID"));
  g_autofree char *turn = lift_hinge_has_axis(hinge)
                              ? g_strdup_printf(_("%s about %s"), limit, axis)
                              : g_strdup(_("no axis"));
  lift_print_line(label, g_strdup_printf(_("%s: %s, at %s"), members, turn, pivot));
  if (*hinge->signal.text)
    lift_print_line("", g_strdup_printf(_("moved by %s"), hinge->signal.text));
}

static void print_text(const Measures *measures) {
  const LiftModel *model = measures->model;
  const LiftMesh *mesh = model->mesh;
  g_autofree char *title = lift_model_dup_title(model);
  g_print("%s\n\n%s\n", title, model->origin.manifest ? _("Geobundle") : _("3D model"));
  lift_print_line(_("Triangles"), g_strdup_printf("%d", mesh->triangles));
  lift_print_line(_("Textures"), g_strdup_printf("%d", mesh->texture_count));
  lift_print_line(_("Size"),
                  lift_print_format_vector(LIFT_METRE, lift_box_get_size(measures->whole)));
  lift_print_line(_("Bounds"), format_box(measures, measures->whole));
  lift_print_line(model->manifest->params.up < 0 ? _("Up axis, assumed") : _("Up axis"),
                  g_strdup(LIFT_AXIS_CHOICES[lift_model_get_up(model)]));
  g_print("\n%s\n", _("Parts"));
  for (int i = 0; i < mesh->part_count; i++)
    lift_print_line(mesh->names[i], format_box(measures, measures->parts[i]));
  if (model->manifest->groups->len > 0)
    g_print("\n%s\n", _("Groups"));
  for (guint i = 0; i < model->manifest->groups->len; i++)
    print_group(lift_manifest_get_group(model->manifest, i), model->manifest->params.factor);
}

gboolean lift_model_info_print(const char *source, char **poses, gboolean as_json, GError **error) {
  g_autoptr(LiftModel) model = lift_model_load(source, NULL, error);
  if (!model)
    return FALSE;
  g_auto(GStrv) warnings = g_strsplit(model->origin.warnings, "\n", -1);
  lift_program_say(_("warning"), model->origin.warnings);
  g_autoptr(LiftPose) pose = lift_pose_new(model);
  for (; poses && *poses; poses++)
    if (!apply(pose, *poses, error))
      return FALSE;
  Measures measures = measure(pose);
  if (as_json)
    write_json(&measures, warnings);
  else
    print_text(&measures);
  g_free(measures.parts);
  return TRUE;
}
