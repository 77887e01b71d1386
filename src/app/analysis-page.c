#include "app/analysis-page.h"

#include "analysis/model-export.h"
#include "app/findings-table.h"
#include "app/sheet-export.h"
#include "app/widgets.h"
#include "app/window.h"
#include "app/xy-view.h"

struct _LiftAnalysisPage {
  GtkBox parent_instance;
  LiftInquiryBar *bar;
  GtkWidget *body, *zoom_box;
  GtkLabel *verdict, *detail, *reason;
  GtkGrid *table;
  LiftXyView *view;

  LiftSession *session;
  LiftAnalyst *analyst;
  double zoom; /* of the s-plane */
  LiftPlot zoomed_plot;
  LiftState *exported; /* while the user chooses a file for its model */
};

G_DEFINE_FINAL_TYPE(LiftAnalysisPage, lift_analysis_page, GTK_TYPE_BOX)

static const char *const actions[] = {"analysis.export-figure", "analysis.copy"};

const LiftAnswer *lift_analysis_page_get_answer(LiftAnalysisPage *self) {
  return lift_analyst_get_answer(self->analyst);
}

LiftInquiryBar *lift_analysis_page_get_bar(LiftAnalysisPage *self) {
  return self->bar;
}

static void ask(LiftAnalysisPage *self) {
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    lift_analyst_ask(self->analyst, lift_inquiry_bar_get_inquiry(self->bar));
}

static void show_answer(LiftAnalysisPage *self) {
  const LiftAnswer *answer = lift_analysis_page_get_answer(self);
  const LiftFindings *findings = answer->findings;
  lift_label_show_text(self->reason, answer->reason ? answer->reason->message : NULL);
  gtk_widget_set_visible(self->body, findings != NULL);
  gtk_widget_set_visible(self->zoom_box,
                         findings && (findings->plot == LIFT_PLOT_POLES || findings->locus));
  for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i], findings != NULL);
  gtk_widget_action_set_enabled(
      GTK_WIDGET(self), "analysis.export-model",
      findings ||
          (answer->reason && lift_state_can(lift_session_get_state(self->session), LIFT_CAN_LEAN)));
  if (!findings)
    return;

  self->zoom = findings->plot == self->zoomed_plot ? self->zoom : 1;
  self->zoomed_plot = findings->plot;
  LiftVerdict verdict = findings->stability->verdict;
  g_autofree char *detail = lift_findings_describe(findings);
  lift_label_show_text(self->verdict, lift_verdict_get_title(verdict));
  lift_widget_set_style(GTK_WIDGET(self->verdict), "success", verdict == LIFT_SETTLES);
  lift_widget_set_style(GTK_WIDGET(self->verdict), "warning", verdict == LIFT_DRIFTS);
  lift_widget_set_style(GTK_WIDGET(self->verdict), "error", verdict == LIFT_DIVERGES);
  /* As wide as the table may get, so that the plot keeps its place during a drag. */
  int width = findings->plot == LIFT_PLOT_POLES ? 46 : 32;
  g_object_set(self->detail, "width-chars", width, "max-width-chars", width, NULL);
  lift_label_show_text(self->detail, detail);
  lift_findings_table_fill(self->table, findings);
  lift_xy_view_set_charts(self->view, lift_control_charts_new(findings, answer->ghost, self->zoom));
}

static void zoom(LiftAnalysisPage *self, double factor) {
  self->zoom = CLAMP(self->zoom * factor, 1.0 / 256, 256);
  show_answer(self);
}

static void on_zoom(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *factor) {
  zoom(LIFT_ANALYSIS_PAGE(widget), g_variant_get_double(factor));
}

static gboolean on_scroll(LiftAnalysisPage *self, double across G_GNUC_UNUSED, double down) {
  if (gtk_widget_get_visible(self->zoom_box))
    zoom(self, exp2(CLAMP(down, -1, 1) / 2));
  return TRUE;
}

static void on_opened(LiftAnalysisPage *self) {
  self->zoom = 1;
}

/* Exports. */

static const char *get_title(LiftAnalysisPage *self) {
  return lift_scenario_get_title(lift_session_get_scenario(self->session));
}

static void on_figure(GtkWidget *widget, const char *action, GVariant *value G_GNUC_UNUSED) {
  LiftAnalysisPage *self = LIFT_ANALYSIS_PAGE(widget);
  const LiftAnswer *answer = lift_analysis_page_get_answer(self);
  g_autoptr(GError) error = NULL;
  LiftIllustration *figure = lift_illustration_new_of_findings(answer->findings, answer->ghost,
                                                               self->zoom, get_title(self), &error);
  if (!figure)
    lift_session_tell(self->session, error->message);
  else if (g_str_equal(action, "analysis.copy"))
    lift_sheet_export_copy(self, lift_illustration_get_sheet(figure),
                           (GDestroyNotify)lift_illustration_free);
  else
    lift_sheet_export_save(self, lift_illustration_get_sheet(figure),
                           (GDestroyNotify)lift_illustration_free,
                           LIFT_PLOT_CHOICES[answer->findings->plot]);
}

static void on_model_named(void *data, const char *path) {
  LiftAnalysisPage *self = data;
  g_autofree LiftState *subject = g_steal_pointer(&self->exported);
  g_autoptr(GError) error = NULL;
  if (!path || !subject)
    return;
  lift_model_export_save(subject, lift_session_get_frame(self->session), get_title(self), path,
                         &error);
  lift_window_tell_of_file(LIFT_WINDOW(gtk_widget_get_root(data)), path, error);
}

static void on_model(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *suffix) {
  LiftAnalysisPage *self = LIFT_ANALYSIS_PAGE(widget);
  g_free(self->exported);
  self->exported = lift_analyst_dup_subject(self->analyst);
  lift_window_choose_result(self, _("Export the Linear Model"), "model",
                            LIFT_WORDS(g_variant_get_string(suffix, NULL), "json", "m", "py"),
                            on_model_named);
}

static void finalize(GObject *object) {
  g_clear_object(&LIFT_ANALYSIS_PAGE(object)->analyst);
  g_free(LIFT_ANALYSIS_PAGE(object)->exported);
  G_OBJECT_CLASS(lift_analysis_page_parent_class)->finalize(object);
}

static void lift_analysis_page_class_init(LiftAnalysisPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(LIFT_TYPE_INQUIRY_BAR);
  g_type_ensure(LIFT_TYPE_XY_VIEW);
  gtk_widget_class_install_action(widget_class, "analysis.zoom", "d", on_zoom);
  gtk_widget_class_install_action(widget_class, "analysis.export-figure", NULL, on_figure);
  gtk_widget_class_install_action(widget_class, "analysis.copy", NULL, on_figure);
  gtk_widget_class_install_action(widget_class, "analysis.export-model", "s", on_model);
  gtk_widget_class_set_template_from_resource(widget_class, LIFT_UI_PATH("analysis-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, LiftAnalysisPage, bar);
  gtk_widget_class_bind_template_child(widget_class, LiftAnalysisPage, body);
  gtk_widget_class_bind_template_child(widget_class, LiftAnalysisPage, zoom_box);
  gtk_widget_class_bind_template_child(widget_class, LiftAnalysisPage, verdict);
  gtk_widget_class_bind_template_child(widget_class, LiftAnalysisPage, detail);
  gtk_widget_class_bind_template_child(widget_class, LiftAnalysisPage, reason);
  gtk_widget_class_bind_template_child(widget_class, LiftAnalysisPage, table);
  gtk_widget_class_bind_template_child(widget_class, LiftAnalysisPage, view);
  gtk_widget_class_bind_template_callback(widget_class, ask);
  gtk_widget_class_bind_template_callback(widget_class, on_scroll);
}

static void lift_analysis_page_init(LiftAnalysisPage *self) {
  self->zoom = 1;
  gtk_widget_init_template(GTK_WIDGET(self));
}

LiftAnalysisPage *lift_analysis_page_new(LiftSession *session) {
  LiftAnalysisPage *self = g_object_new(LIFT_TYPE_ANALYSIS_PAGE, NULL);
  self->session = session;
  self->analyst = lift_analyst_new(session);
  lift_inquiry_bar_follow(self->bar, session, self->analyst);
  g_signal_connect_object(self->analyst, "answered", G_CALLBACK(show_answer), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_after(self, "map", G_CALLBACK(ask), NULL);
  lift_session_follow(session, "opened", on_opened, self);
  lift_session_follow(session, "readout", ask, self);
  lift_session_follow(session, "runs-changed", ask, self);
  lift_session_follow(session, "notify::ned", ask, self);
  show_answer(self);
  return self;
}
