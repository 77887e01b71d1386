#include "edit/layout.h"

#include "base/number.h"

static void append_rotor(GString *text, LiftMount mount, int digits) {
  LiftVec3 at = mount.position;
  g_string_append_printf(text, "{position: [%s, %s, %s], spin: %s}",
                         lift_number_format(at.x, digits).text,
                         lift_number_format(at.y, digits).text,
                         lift_number_format(at.z, digits).text, LIFT_SPIN_CHOICES[mount.spin]);
}

static char *list_rotors(const LiftMounts *mounts) {
  GString *text = g_string_new("[");
  for (int i = 0; i < mounts->count; i++)
    append_rotor(g_string_append(text, i > 0 ? ", " : ""), mounts->items[i], 5);
  return g_string_free(g_string_append_c(text, ']'), FALSE);
}

static double find_mean_arm(const LiftMounts *mounts) {
  double sum = 0;
  for (int i = 0; i < mounts->count; i++)
    sum += lift_vec3_length(lift_vec3_horizontal(mounts->items[i].position));
  return sum > 0.01 ? sum / mounts->count : 0.2;
}

LiftEdits lift_layout_prepare(const LiftAirframe *airframe, const LiftEdit *edit) {
  LiftEdits edits = {0};
  LiftMounts mounts = lift_airframe_get_mounts(airframe);
  bool chooses = edit->kind == LIFT_EDIT_SET && g_str_equal(edit->path, "vehicle.layout");
  bool frees = chooses && lift_words_find(edit->text, LIFT_LAYOUT_CHOICES) < 0;
  g_autofree char *list = list_rotors(&mounts);
  LiftDigits arm = lift_number_format(find_mean_arm(&mounts), 3);
  if (airframe->layout >= 0 && (frees || g_str_has_prefix(edit->path, "vehicle.rotors.")))
    lift_edits_add(&edits, (LiftEdit){"vehicle.rotors", list, LIFT_EDIT_SET});
  if (!frees)
    lift_edits_add(&edits, *edit);
  if (chooses && !frees && !lift_given(airframe->arm_length))
    lift_edits_add(&edits, (LiftEdit){"vehicle.arm_length", arm.text, LIFT_EDIT_SET});
  return edits;
}

static double find_clearance(const LiftMounts *mounts, LiftVec3 place) {
  double least = HUGE_VAL;
  for (int i = 0; i < mounts->count; i++)
    least = fmin(least, lift_vec3_length(
                            lift_vec3_horizontal(lift_vec3_sub(mounts->items[i].position, place))));
  return least;
}

char *lift_layout_suggest_rotor(const LiftAirframe *airframe) {
  LiftMounts mounts = lift_airframe_get_mounts(airframe);
  double arm = find_mean_arm(&mounts);
  LiftMount best = {{arm, 0, 0}, LIFT_SPIN_CLOCKWISE};
  for (int degrees = 0; degrees < 360; degrees += 5) {
    double bearing = -degrees * G_PI / 180;
    LiftVec3 place = {round(1000 * arm * cos(bearing)) / 1000,
                      round(1000 * arm * sin(bearing)) / 1000, 0};
    if (find_clearance(&mounts, place) > 1.02 * find_clearance(&mounts, best.position))
      best.position = place;
  }
  int clockwise = 0;
  for (int i = 0; i < mounts.count; i++)
    clockwise += mounts.items[i].spin == LIFT_SPIN_CLOCKWISE;
  if (2 * clockwise > mounts.count)
    best.spin = LIFT_SPIN_COUNTER_CLOCKWISE;
  GString *text = g_string_new(NULL);
  append_rotor(text, best, 5);
  return g_string_free(text, FALSE);
}
