/* Drafts for tests, on which all must go well. */
#pragma once

#include "edit/draft.h"
#include "support/asserts.h"

/* From a built-in name, a path or, if it has a colon, YAML. The override may be NULL. */
static inline LiftDraft *open_draft(const char *source, const char *override) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LiftScenario) scenario =
      strchr(source, ':') ? lift_scenario_parse(source, "f", LIFT_WORDS(override), &error)
                          : lift_scenario_load(source, LIFT_WORDS(override), &error);
  LiftDraft *draft = scenario ? lift_draft_new(scenario, &error) : NULL;
  g_assert_no_error(error);
  return draft;
}

static inline void change(LiftDraft *draft, LiftEditKind kind, const char *path, const char *text) {
  g_autoptr(GError) error = NULL;
  lift_draft_edit(draft, &(LiftEdit){path, text, kind}, 1, false, &error);
  g_assert_no_error(error);
}

static inline void set(LiftDraft *draft, const char *path, const char *text) {
  change(draft, LIFT_EDIT_SET, path, text);
}

static inline const char *text_of(const LiftDraft *draft) {
  return lift_draft_get_scenario(draft)->document.source.text;
}

static inline const LiftSetup *setup_of(const LiftDraft *draft) {
  return &lift_draft_get_scenario(draft)->setup;
}

static inline const LiftAirframe *airframe_of(const LiftDraft *draft) {
  return &setup_of(draft)->system.vehicle.airframe;
}

/* The file gives exactly the draft's values. */
static inline void assert_file_matches(const char *path, const LiftDraft *draft) {
  g_autoptr(LiftDraft) read = open_draft(path, NULL);
  g_assert_true(lift_section_equal(&lift_setup_section, setup_of(read), setup_of(draft)));
}
