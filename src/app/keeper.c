#include "app/keeper.h"

#include "app/alarm.h"
#include "app/banner.h"
#include "edit/rescue.h"

/* A drag makes many edits a second. */
static const gint64 least_interval = 400 * G_TIME_SPAN_MILLISECOND;

struct _LiftKeeper {
  GtkBox parent_instance;
  LiftSession *session;
  LiftFiles *files;
  LiftBanner *offer, *fault;
  LiftRescue *own, *found;
  LiftScenario *restored; /* from what was found, while it may still wait to be opened */
  GSource *alarm;
  gint64 kept_at;
  bool has_failed;
};

G_DEFINE_FINAL_TYPE(LiftKeeper, lift_keeper, GTK_TYPE_BOX)

static bool keep(LiftKeeper *self) {
  const LiftDraft *draft = lift_session_get_draft(self->session);
  g_autoptr(GError) error = NULL;
  if (lift_draft_is_modified(draft))
    lift_rescue_keep(self->own, draft, &error);
  else
    lift_rescue_discard(self->own);
  self->kept_at = g_get_monotonic_time();

  g_autofree char *text =
      error ? g_strdup_printf(_("Unsaved edits would not survive a crash, so save them soon.\n%s"),
                              error->message)
            : NULL;
  if (!error || !self->has_failed)
    lift_banner_show(self->fault, text, false);
  self->has_failed = error != NULL;
  return !error;
}

static gboolean on_alarm(void *self) {
  keep(self);
  return G_SOURCE_CONTINUE;
}

static void on_edited(LiftKeeper *self) {
  g_source_set_ready_time(self->alarm, self->kept_at + least_interval);
}

static void offer_next(LiftKeeper *self) {
  lift_scenario_keep(&self->restored, NULL);
  g_clear_pointer(&self->found, lift_rescue_free);
  self->found = lift_rescue_find();
  g_autofree char *text =
      self->found ? g_strdup_printf(_("“%s” had unsaved edits when Liftscope last stopped."),
                                    lift_rescue_get_title(self->found))
                  : NULL;
  lift_banner_show(self->offer, text, false);
}

static void on_discard(LiftKeeper *self) {
  lift_rescue_discard(self->found);
  offer_next(self);
}

static void on_restore(LiftKeeper *self) {
  g_autoptr(GError) error = NULL;
  LiftDraft *draft = lift_rescue_open(self->found, &error);
  lift_scenario_keep(&self->restored, draft ? lift_draft_get_scenario(draft) : NULL);
  if (draft)
    lift_files_open_draft(self->files, draft);
  else
    lift_banner_show(self->fault, error->message, true);
}

/* The old copy goes only once there is a new one. */
static void on_opened(LiftKeeper *self) {
  if (self->restored == lift_session_get_scenario(self->session) && keep(self))
    on_discard(self);
}

void lift_keeper_finish(LiftKeeper *self, bool keeps_edits) {
  g_source_set_ready_time(self->alarm, -1);
  if (keeps_edits)
    keep(self);
  else
    lift_rescue_discard(self->own);
}

static void dispose(GObject *object) {
  LiftKeeper *self = LIFT_KEEPER(object);
  g_clear_pointer(&self->alarm, lift_alarm_free);
  g_clear_pointer(&self->restored, lift_scenario_unref);
  g_clear_pointer(&self->own, lift_rescue_free);
  g_clear_pointer(&self->found, lift_rescue_free);
  G_OBJECT_CLASS(lift_keeper_parent_class)->dispose(object);
}

static void lift_keeper_class_init(LiftKeeperClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
}

static void lift_keeper_init(LiftKeeper *self) {
  self->own = lift_rescue_new();
  self->alarm = lift_alarm_new(on_alarm, self);
  self->offer = lift_banner_new();
  self->fault = lift_banner_new();
  lift_banner_add_button(self->offer, _("Restore"), G_CALLBACK(on_restore), self);
  lift_banner_add_button(self->offer, _("Discard"), G_CALLBACK(on_discard), self);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->offer));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->fault));
  offer_next(self);
}

LiftKeeper *lift_keeper_new(LiftSession *session, LiftFiles *files) {
  LiftKeeper *self = g_object_new(LIFT_TYPE_KEEPER, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->files = files;
  lift_session_follow(session, "opened", on_opened, self);
  lift_session_follow(session, "edited", on_edited, self);
  return self;
}
