#include "app/wardrobe.h"

#include "app/banner.h"
#include "app/model-store.h"
#include "sim/dress.h"

#include <string.h>

/* A dress, with all that it was made from. */
typedef struct {
  LiftDress dress;
  char *warnings;
  LiftModel *model;
  LiftModelParams params;
  LiftShape shape;
  LiftVec3 size;
  bool is_sized;
  bool is_stale; /* its flight has ended */
} Outfit;

struct _LiftWardrobe {
  GtkBox parent_instance;
  LiftModelStore *store;
  LiftBanner *banner;
  LiftSession *session;

  Outfit *outfits; /* one for each role */
  bool has_gear;
  char *faults; /* that the banner was last given */

  /* For which they were last looked over; NULL once they must be again. */
  LiftScenario *scenario;
  int revision;
};

G_DEFINE_FINAL_TYPE(LiftWardrobe, lift_wardrobe, GTK_TYPE_BOX)

static guint changed_signal;

static void clear_outfit(Outfit *outfit) {
  lift_dress_clear(&outfit->dress);
  g_clear_pointer(&outfit->warnings, g_free);
  g_clear_pointer(&outfit->model, lift_model_unref);
}

static bool are_alike(const Outfit *a, const Outfit *b) {
  return !a->is_stale && a->model == b->model &&
         lift_section_equal(&lift_model_section, &a->params, &b->params) &&
         lift_scene_shapes_equal(&a->shape, &b->shape) &&
         lift_vec3_distance(a->size, b->size) == 0 && a->is_sized == b->is_sized;
}

/* Those of the vehicle as it flies, which an event may have given its model. */
static LiftSignals *list_signals(LiftWardrobe *self) {
  g_autofree LiftSetup *setup = g_memdup2(&self->scenario->setup, sizeof *setup);
  setup->system = lift_session_get_state(self->session)->system;
  return lift_signals_new(setup);
}

static void fit(LiftWardrobe *self, const LiftRole *roles, int index) {
  const LiftRole *role = &roles[index];
  LiftWearer wearer = lift_roles_get_wearer(roles, index, lift_session_get_state(self->session));
  Outfit wanted = {.model = lift_model_store_get(self->store, role->fitting->file.text),
                   .params = {*role->fitting, role->bindings ? *role->bindings : (LiftBindings){0}},
                   .shape = wearer.vehicle ? *wearer.vehicle : (LiftShape){0},
                   .size = wearer.size,
                   .is_sized = wearer.is_sized};
  Outfit *outfit = &self->outfits[index];
  if (are_alike(outfit, &wanted))
    return;
  clear_outfit(outfit);
  if (!wanted.model)
    return;

  g_autoptr(LiftSignals) signals = list_signals(self);
  GString *warnings = g_string_new(NULL);
  lift_dress_init(&wanted.dress, lift_model_ref(wanted.model), role, &wearer, signals, warnings);
  wanted.warnings = g_string_free(warnings, FALSE);
  *outfit = wanted;
}

static void add_lines(GString *lines, const char *more) {
  if (more && *more && !strstr(lines->str, more))
    g_string_append_printf(lines, "%s%s", more, g_str_has_suffix(more, "\n") ? "" : "\n");
}

/* The same ones do not bring back a banner that the user has closed. Of a model that is not there
 * at all, the scenario itself warns. */
static void show_faults(LiftWardrobe *self, const LiftRole *roles, int count) {
  g_autoptr(GString) lines = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    if (!lift_role_is_missing(&roles[i], lift_session_get_scenario(self->session)->problems))
      add_lines(lines, lift_model_store_get_fault(self->store, roles[i].fitting->file.text));
  bool has_error = lines->len > 0;
  for (int i = 0; i < count; i++) {
    add_lines(lines, self->outfits[i].model ? self->outfits[i].model->origin.warnings : NULL);
    add_lines(lines, self->outfits[i].warnings);
  }
  if (g_strcmp0(g_strchomp(lines->str), self->faults) == 0)
    return;
  g_free(self->faults);
  self->faults = g_strdup(lines->str);
  lift_banner_show(self->banner, self->faults, has_error);
}

static bool follows_gear(LiftWardrobe *self) {
  g_autoptr(LiftSignals) signals = self->outfits[0].model ? list_signals(self) : NULL;
  return signals && lift_dress_follows(&self->outfits[0].dress,
                                       signals->sources[lift_signals_find(signals, "gear")]);
}

static void look_over(LiftWardrobe *self) {
  const LiftUpdate *update = lift_session_get_update(self->session);
  lift_scenario_keep(&self->scenario, update->course.scenario);
  self->revision = update->state.cast_revision + update->state.revision;
  LiftRole roles[LIFT_MAX_ROLES];
  int count = lift_roles_list(&update->state.system, &self->scenario->setup.actors, roles);
  count = MIN(count, 1 + update->state.cast.count);

  const char *sources[LIFT_MAX_ROLES + 1] = {0};
  for (int i = 0, named = 0; i < count; i++)
    if (*roles[i].fitting->file.text)
      sources[named++] = roles[i].fitting->file.text;
  lift_model_store_want(self->store, sources);
  for (int i = 0; i < LIFT_MAX_ROLES; i++)
    if (i < count)
      fit(self, roles, i);
    else
      clear_outfit(&self->outfits[i]);
  self->has_gear = follows_gear(self);
  show_faults(self, roles, count);
}

void lift_wardrobe_fill(LiftWardrobe *self, LiftScene *scene) {
  const LiftUpdate *update = lift_session_get_update(self->session);
  if (self->scenario != update->course.scenario ||
      self->revision != update->state.cast_revision + update->state.revision)
    look_over(self);
  for (int i = 0; i < LIFT_MAX_ROLES; i++) {
    scene->worn[i].costume = self->outfits[i].dress.costume;
    lift_dress_read(&self->outfits[i].dress, &update->state, scene->worn[i].readings);
  }
  /* The cameras should take in all of it. */
  if (scene->worn[0].costume)
    scene->shape.reach = fmax(scene->shape.reach, scene->worn[0].costume->reach);
}

bool lift_wardrobe_has_gear(LiftWardrobe *self) {
  return self->has_gear;
}

bool lift_wardrobe_is_loading(LiftWardrobe *self) {
  return lift_model_store_is_loading(self->store);
}

const char *lift_wardrobe_get_faults(LiftWardrobe *self) {
  return self->faults;
}

static void on_store_changed(LiftWardrobe *self) {
  lift_scenario_keep(&self->scenario, NULL);
  g_signal_emit(self, changed_signal, 0);
}

/* A new flight may have other signals. */
static void on_started(LiftWardrobe *self) {
  lift_scenario_keep(&self->scenario, NULL);
  for (int i = 0; i < LIFT_MAX_ROLES; i++)
    self->outfits[i].is_stale = true;
  lift_model_store_retry(self->store);
}

static void finalize(GObject *object) {
  LiftWardrobe *self = LIFT_WARDROBE(object);
  for (int i = 0; i < LIFT_MAX_ROLES; i++)
    clear_outfit(&self->outfits[i]);
  lift_scenario_keep(&self->scenario, NULL);
  g_free(self->outfits);
  g_free(self->faults);
  G_OBJECT_CLASS(lift_wardrobe_parent_class)->finalize(object);
}

static void lift_wardrobe_class_init(LiftWardrobeClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void lift_wardrobe_init(LiftWardrobe *self) {
  self->outfits = g_new0(Outfit, LIFT_MAX_ROLES);
  self->store = g_object_new(LIFT_TYPE_MODEL_STORE, NULL);
  self->banner = lift_banner_new();
  g_signal_connect_swapped(self->store, "changed", G_CALLBACK(on_store_changed), self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->store));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->banner));
}

LiftWardrobe *lift_wardrobe_new(LiftSession *session) {
  LiftWardrobe *self =
      g_object_new(LIFT_TYPE_WARDROBE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  lift_session_follow(session, "started", on_started, self);
  return self;
}
