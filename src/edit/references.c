#include "edit/references.h"

#include "edit/roster.h"
#include "mesh/library.h"
#include "sim/signals.h"

#include <string.h>

static void offer_signals(GStrvBuilder *offers, const LiftSetup *setup, const LiftParam *param) {
  g_autoptr(LiftSignals) signals = lift_signals_new(setup);
  for (int i = 0; i < signals->count; i++) {
    g_autofree char *start =
        g_strconcat(signals->list[i].name, param->flags & LIFT_CONDITION ? " " : "", NULL);
    if (!signals->list[i].labels && !(param->offers && g_strv_contains(param->offers, start)))
      g_strv_builder_add(offers, start);
  }
}

char **lift_references_list_offers(const LiftScenario *scenario, const LiftParam *param) {
  g_autoptr(GStrvBuilder) offers = g_strv_builder_new();
  if (param->offers)
    g_strv_builder_addv(offers, (const char **)param->offers);
  LiftRoster roster =
      param->refers_to ? lift_roster_find(&scenario->setup, param->refers_to) : (LiftRoster){0};
  for (int i = 0; i < roster.count; i++)
    g_strv_builder_add(offers, lift_roster_get_name(roster, i));
  if (param->flags & (LIFT_CONDITION | LIFT_SIGNAL))
    offer_signals(offers, &scenario->setup, param);
  g_autoptr(GArray) models = param->flags & LIFT_MODEL ? lift_library_list() : NULL;
  for (guint i = 0; models && i < models->len; i++)
    g_strv_builder_add(offers, g_array_index(models, LiftLibraryEntry, i).name);
  return g_strv_builder_end(offers);
}

typedef struct {
  const LiftParam *list;
  const char *old, *name;
  LiftReferenceFunc rewrite;
  void *data;
} Renaming;

/* NULL if the old name is not among them. */
static char *rename_among(const Renaming *renaming, const char *text) {
  g_auto(GStrv) names = g_strsplit(text, ",", -1);
  bool found = false;
  for (char **name = names; *name; name++)
    if (lift_words_equal(g_strstrip(*name), renaming->old)) {
      g_free(*name);
      *name = g_strdup(renaming->name);
      found = true;
    }
  return found ? g_strjoinv(", ", names) : NULL;
}

/* An actor's signals bear its name. NULL if the condition has none of them. */
static char *rename_signals(const Renaming *renaming, const char *condition) {
  g_autofree char *old = g_regex_escape_string(renaming->old, -1);
  g_autofree char *pattern = g_strdup_printf("(?<=\\bactor\\.)%s(?=\\.)", old);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
  if (renaming->list->section != &lift_actor_section || !g_regex_match(regex, condition, 0, NULL))
    return NULL;
  return g_regex_replace_literal(regex, condition, -1, 0, renaming->name, 0, NULL);
}

/* What a parameter must say instead, or NULL. */
static char *rename_in(const Renaming *renaming, const LiftParam *param, const char *value) {
  if (param->flags & (LIFT_CONDITION | LIFT_SIGNAL))
    return rename_signals(renaming, value);
  bool refers =
      param->refers_to &&
      lift_section_find_path(&lift_setup_section, param->refers_to).param == renaming->list;
  return refers ? rename_among(renaming, value) : NULL;
}

static void rename_within(const Renaming *renaming, const LiftSection *section, const void *values,
                          const char *path) {
  g_autoptr(GArray) slots = lift_section_list(section);
  for (guint i = 0; i < slots->len; i++) {
    LiftSlot slot = g_array_index(slots, LiftSlot, i);
    const LiftParam *param = slot.param;
    const char *value = lift_slot_get(slot, values);
    g_autofree char *own = lift_path_join(path, lift_param_get_key(param));
    if (lift_param_is_group(param))
      rename_within(renaming, param->section, value, own);
    for (int item = 0; param->flags & LIFT_LIST && item < *(const int *)value; item++) {
      g_autofree char *item_path = lift_roster_dup_item_path(own, item);
      rename_within(renaming, param->section, value + lift_param_item_offset(param, item),
                    item_path);
    }
    g_autofree char *text = rename_in(renaming, param, value);
    if (text)
      renaming->rewrite(own, text, renaming->data);
  }
}

void lift_references_rename(const LiftSetup *setup, const char *path, const char *name,
                            LiftReferenceFunc rewrite, void *data) {
  int index = 0;
  const char *rest = NULL;
  LiftRoster roster = lift_roster_find_around(setup, path, &index, &rest);
  const char *old = roster.param ? lift_roster_get_name(roster, index) : NULL;
  if (old && *name && lift_words_equal(rest, ".name") && !g_str_equal(old, name))
    rename_within(&(Renaming){roster.param, old, name, rewrite, data}, &lift_setup_section, setup,
                  "");
}
