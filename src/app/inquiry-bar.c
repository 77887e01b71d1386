#include "app/inquiry-bar.h"

#include "app/form-row.h"
#include "app/picker.h"
#include "app/widgets.h"
#include "schema/value.h"

struct _LiftInquiryBar {
  GtkBox parent_instance;
  GtkWidget *plots, *locus_box;
  GtkDropDown *loop;
  GtkEntry *amplitude, *from, *to;
  LiftPicker *picker;

  LiftSession *session;
  LiftAnalyst *analyst;
  LiftInquiry inquiry;
  LiftChoice rig;
  bool is_showing; /* so a change in a control is not the user's */
};

G_DEFINE_FINAL_TYPE(LiftInquiryBar, lift_inquiry_bar, GTK_TYPE_BOX)

static guint changed_signal;

static void show_loop(LiftInquiryBar *self, int loop) {
  self->is_showing = true;
  gtk_drop_down_set_selected(self->loop, loop);
  self->is_showing = false;
}

static void announce(LiftInquiryBar *self) {
  LiftPlot plot = self->inquiry.plot;
  gtk_widget_set_visible(GTK_WIDGET(self->loop), plot == LIFT_PLOT_BODE || plot == LIFT_PLOT_STEP);
  gtk_widget_set_visible(GTK_WIDGET(self->amplitude), plot == LIFT_PLOT_STEP);
  gtk_widget_set_visible(self->locus_box, plot == LIFT_PLOT_LOCUS);
  g_signal_emit(self, changed_signal, 0);
}

static void forget(GtkEntry *entry, double *number) {
  *number = NAN;
  gtk_editable_set_text(GTK_EDITABLE(entry), "");
  gtk_widget_remove_css_class(GTK_WIDGET(entry), "error");
}

static void on_plot(LiftInquiryBar *self) {
  int plot = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(self->plots); button && !self->is_showing;
       button = gtk_widget_get_next_sibling(button), plot++)
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button))) {
      self->inquiry.plot = plot;
      announce(self);
    }
}

static void on_loop(LiftInquiryBar *self) {
  if (self->is_showing)
    return;
  self->inquiry.loop = (LiftChoice)gtk_drop_down_get_selected(self->loop);
  forget(self->amplitude, &self->inquiry.amplitude);
  announce(self);
}

/* The parameter of a locus. */

static void add_path(const char *path, const char *label, void *picker) {
  g_autofree char *text = g_strdup_printf("%s\n%s", label, path);
  lift_picker_add(picker, text, path);
}

static void on_opening(LiftInquiryBar *self) {
  g_autofree LiftState *subject = lift_analyst_dup_subject(self->analyst);
  lift_picker_clear(self->picker);
  lift_locus_list_paths(subject, add_path, self->picker);
}

static void on_picked(LiftInquiryBar *self, const char *path) {
  lift_name_set(&self->inquiry.path, path);
  forget(self->from, &self->inquiry.from);
  forget(self->to, &self->inquiry.to);
  announce(self);
}

/* Numbers. */

/* False while it is not known what the entry stands for. */
static bool find_range(LiftInquiryBar *self, const GtkEntry *entry, LiftParam *range) {
  if (entry == self->amplitude) {
    *range = lift_step_response_get_range(gtk_drop_down_get_selected(self->loop));
    return true;
  }
  g_autofree LiftState *subject = lift_analyst_dup_subject(self->analyst);
  const LiftParam *param =
      lift_locus_find_param(subject, lift_inquiry_get_path(&self->inquiry, subject), NULL);
  if (param)
    *range = (LiftParam){.unit = param->unit, .min = param->min, .max = param->max};
  return param != NULL;
}

static void on_entered(LiftInquiryBar *self, GtkEntry *entry) {
  double *number = entry == self->amplitude ? &self->inquiry.amplitude
                   : entry == self->from    ? &self->inquiry.from
                                            : &self->inquiry.to;
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
  g_autoptr(GError) error = NULL;
  LiftParam range = {0};
  double value = NAN;
  if (*text && find_range(self, entry, &range))
    lift_value_parse_number(&range, text, &value, &error);
  lift_widget_set_style(GTK_WIDGET(entry), "error", error != NULL);
  if (error) {
    g_autofree char *sentence = lift_form_capitalize(error->message);
    lift_session_tell(self->session, sentence);
    return;
  }
  *number = value;
  announce(self);
}

static void on_left(LiftInquiryBar *self, GtkEventController *focus) {
  GtkWidget *entry = gtk_event_controller_get_widget(focus);
  if (gtk_widget_get_mapped(entry))
    on_entered(self, GTK_ENTRY(entry));
}

static void suggest(GtkEntry *entry, LiftUnit unit, double value) {
  g_autofree char *text = lift_unit_format(unit, value, 3);
  gtk_entry_set_placeholder_text(entry, text);
}

static void on_answered(LiftInquiryBar *self) {
  const LiftFindings *findings = lift_analyst_get_answer(self->analyst)->findings;
  const LiftLocus *locus = findings ? findings->locus : NULL;
  if (findings && self->inquiry.loop < 0)
    show_loop(self, findings->loop);
  if (findings && findings->step)
    suggest(self->amplitude, lift_loop_get_unit(findings->loop, LIFT_INTO_SETPOINT),
            findings->step->amplitude);
  else
    gtk_entry_set_placeholder_text(self->amplitude, NULL);
  if (!locus && *self->inquiry.path.text)
    lift_picker_set_label(self->picker, self->inquiry.path.text);
  if (!locus)
    return;
  lift_picker_set_label(self->picker, locus->label);
  suggest(self->from, locus->unit, g_array_index(locus->stops, LiftLocusStop, 0).value);
  suggest(self->to, locus->unit,
          g_array_index(locus->stops, LiftLocusStop, locus->stops->len - 1).value);
}

const LiftInquiry *lift_inquiry_bar_get_inquiry(LiftInquiryBar *self) {
  return &self->inquiry;
}

void lift_inquiry_bar_set_inquiry(LiftInquiryBar *self, const LiftInquiry *inquiry) {
  GtkWidget *button = gtk_widget_get_first_child(self->plots);
  for (LiftPlot plot = 0; plot < inquiry->plot; plot++)
    button = gtk_widget_get_next_sibling(button);
  self->inquiry = *inquiry;
  forget(self->amplitude, &self->inquiry.amplitude);
  forget(self->from, &self->inquiry.from);
  forget(self->to, &self->inquiry.to);
  self->is_showing = true;
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
  show_loop(self, MAX(inquiry->loop, 0));
  announce(self);
}

/* Another vehicle may have neither that loop nor that parameter. */
static void on_opened(LiftInquiryBar *self) {
  LiftInquiry inquiry = LIFT_USUAL_INQUIRY;
  inquiry.plot = self->inquiry.plot;
  lift_inquiry_bar_set_inquiry(self, &inquiry);
}

/* A new stand may hold the loop that was chosen. */
static void on_revised(LiftInquiryBar *self) {
  LiftChoice rig = lift_session_get_state(self->session)->system.rig;
  bool is_caught =
      rig != self->rig && self->inquiry.loop >= 0 && !lift_loop_is_free(self->inquiry.loop, rig);
  self->rig = rig;
  if (!is_caught)
    return;
  self->inquiry.loop = -1;
  forget(self->amplitude, &self->inquiry.amplitude);
  announce(self);
}

void lift_inquiry_bar_follow(LiftInquiryBar *self, LiftSession *session, LiftAnalyst *analyst) {
  self->session = session;
  self->analyst = analyst;
  lift_session_follow(session, "opened", on_opened, self);
  lift_session_follow(session, "revised", on_revised, self);
  g_signal_connect_object(analyst, "answered", G_CALLBACK(on_answered), self, G_CONNECT_SWAPPED);
}

static void lift_inquiry_bar_class_init(LiftInquiryBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LIFT_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("inquiry-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftInquiryBar, plots);
  gtk_widget_class_bind_template_child(widget_class, LiftInquiryBar, loop);
  gtk_widget_class_bind_template_child(widget_class, LiftInquiryBar, amplitude);
  gtk_widget_class_bind_template_child(widget_class, LiftInquiryBar, locus_box);
  gtk_widget_class_bind_template_child(widget_class, LiftInquiryBar, picker);
  gtk_widget_class_bind_template_child(widget_class, LiftInquiryBar, from);
  gtk_widget_class_bind_template_child(widget_class, LiftInquiryBar, to);
  gtk_widget_class_bind_template_callback(widget_class, on_plot);
  gtk_widget_class_bind_template_callback(widget_class, on_loop);
  gtk_widget_class_bind_template_callback(widget_class, on_opening);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_entered);
  gtk_widget_class_bind_template_callback(widget_class, on_left);
  changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void lift_inquiry_bar_init(LiftInquiryBar *self) {
  g_autoptr(GtkStringList) loops = gtk_string_list_new(NULL);
  for (int i = 0; i < LIFT_LOOP_COUNT; i++)
    gtk_string_list_append(loops, lift_loop_get_title(i));
  self->is_showing = true;
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drop_down_set_model(self->loop, G_LIST_MODEL(loops));
  lift_picker_set_label(self->picker, _("Parameter"));
  lift_inquiry_bar_set_inquiry(self, &LIFT_USUAL_INQUIRY);
}
