#include "mesh/manifest.h"

#include "base/number.h"

#define LIFT_OWNER LiftBundleParams
const LiftSection lift_bundle_section = LIFT_SECTION(LIFT_BUNDLE_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftHinge
const LiftSection lift_hinge_section = LIFT_SECTION(LIFT_HINGE_PARAMS);
#undef LIFT_OWNER

/* As many as come back from a double unchanged, also by way of radians. */
static const int digits = 15;

static void clear_member(void *member) {
  g_free(((LiftMember *)member)->name);
}

static void free_group(void *data) {
  LiftGroup *group = data;
  g_array_unref(group->members);
  g_string_free(group->preface, TRUE);
  g_string_free(group->extras, TRUE);
  g_free(group);
}

LiftManifest *lift_manifest_new(void) {
  LiftManifest *manifest = g_new0(LiftManifest, 1);
  lift_section_reset(&lift_bundle_section, &manifest->params);
  manifest->groups = g_ptr_array_new_with_free_func(free_group);
  manifest->preface = g_string_new(NULL);
  manifest->extras = g_string_new(NULL);
  manifest->attributes = g_string_new(NULL);
  manifest->postscript = g_string_new(NULL);
  return manifest;
}

LiftGroup *lift_manifest_add_group(LiftManifest *manifest) {
  LiftGroup *group = g_new0(LiftGroup, 1);
  group->members = g_array_new(FALSE, FALSE, sizeof(LiftMember));
  group->preface = g_string_new(NULL);
  group->extras = g_string_new(NULL);
  g_array_set_clear_func(group->members, clear_member);
  g_ptr_array_add(manifest->groups, group);
  return group;
}

void lift_group_add_member(LiftGroup *group, const char *name, int line) {
  LiftMember member = {g_strdup(name), line};
  g_array_append_val(group->members, member);
}

char *lift_group_dup_members(const LiftGroup *group) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < group->members->len; i++)
    g_string_append(g_string_append(list, i > 0 ? ", " : ""),
                    lift_group_get_member(group, i)->name);
  return g_string_free(list, FALSE);
}

LiftManifest *lift_manifest_copy(const LiftManifest *manifest) {
  LiftManifest *copy = lift_manifest_new();
  copy->params = manifest->params;
  copy->geometry = manifest->geometry;
  copy->materials = manifest->materials;
  g_string_assign(copy->preface, manifest->preface->str);
  g_string_assign(copy->attributes, manifest->attributes->str);
  g_string_assign(copy->postscript, manifest->postscript->str);
  g_string_assign(copy->extras, manifest->extras->str);
  for (guint i = 0; i < manifest->groups->len; i++) {
    const LiftGroup *from = lift_manifest_get_group(manifest, i);
    LiftGroup *to = lift_manifest_add_group(copy);
    to->pivot = from->pivot;
    to->hinge = from->hinge;
    g_string_assign(to->preface, from->preface->str);
    g_string_assign(to->extras, from->extras->str);
    for (guint j = 0; j < from->members->len; j++)
      lift_group_add_member(to, lift_group_get_member(from, j)->name,
                            lift_group_get_member(from, j)->line);
  }
  return copy;
}

void lift_manifest_free(LiftManifest *manifest) {
  g_ptr_array_unref(manifest->groups);
  g_string_free(manifest->preface, TRUE);
  g_string_free(manifest->extras, TRUE);
  g_string_free(manifest->attributes, TRUE);
  g_string_free(manifest->postscript, TRUE);
  g_free(manifest);
}

/* Writing */

static void write_text(GString *xml, int depth, const char *tag, const char *text) {
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  if (*text)
    g_string_append_printf(xml, "%*s<%s>%s</%s>\n", 2 * depth, "", tag, escaped, tag);
}

static void write_angle(GString *xml, int depth, const char *tag, double angle) {
  if (angle != 0)
    write_text(xml, depth, tag,
               lift_number_format(lift_unit_from_si(LIFT_DEGREE, angle), digits).text);
}

static void write_vector(GString *xml, int depth, const char *tag, LiftVec3 vector) {
  g_autofree char *text = g_strjoin(" ", lift_number_format(vector.x, digits).text,
                                    lift_number_format(vector.y, digits).text,
                                    lift_number_format(vector.z, digits).text, NULL);
  write_text(xml, depth, tag, text);
}

static void write_group(GString *xml, const LiftGroup *group) {
  g_string_append_printf(xml, "%s    <ARTICULATION_GROUP>\n%s", group->preface->str,
                         group->extras->str);
  for (guint i = 0; i < group->members->len; i++)
    write_text(xml, 3, "GROUP_NAME", lift_group_get_member(group, i)->name);
  write_text(xml, 3, "GROUP_ID", group->hinge.id.text);
  write_vector(xml, 3, "LOCAL_POINT", group->pivot);
  if (lift_hinge_has_axis(&group->hinge))
    write_vector(xml, 3, "AXIS", group->hinge.axis);
  write_angle(xml, 3, "LIMIT", group->hinge.limit);
  write_text(xml, 3, "SIGNAL", group->hinge.signal.text);
  g_string_append(xml, "    </ARTICULATION_GROUP>\n");
}

char *lift_manifest_dup_text(const LiftManifest *manifest) {
  const LiftBundleParams *params = &manifest->params;
  GString *xml = g_string_new(manifest->preface->str);
  g_string_append_printf(xml, "<PSS_GEO_BUNDLE%s>\n%s", manifest->attributes->str,
                         manifest->extras->str);
  write_text(xml, 1, "OBJECT_NAME", params->name.text);
  write_text(xml, 1, "METERS_TO_UNITS", lift_number_format(params->factor, digits).text);
  write_text(xml, 1, "OBJ_FILE", manifest->geometry.text);
  write_text(xml, 1, "MTL_FILE", manifest->materials.text);
  write_text(xml, 1, "UP_AXIS", params->up < 0 ? "" : LIFT_AXIS_CHOICES[params->up]);
  write_angle(xml, 1, "YAW", params->yaw);
  g_string_append(xml, "  <ARTICULATION>\n");
  for (guint i = 0; i < manifest->groups->len; i++)
    write_group(xml, lift_manifest_get_group(manifest, i));
  g_string_append_printf(xml, "%s  </ARTICULATION>\n</PSS_GEO_BUNDLE>\n",
                         manifest->postscript->str);
  return g_string_free(xml, FALSE);
}
