#include "app/render-job.h"

#include "app/task.h"
#include "base/error.h"
#include "base/installation.h"
#include "base/text-file.h"
#include "cli/program.h"
#include "edit/links.h"
#include "edit/take-file.h"
#include "plugin/plugin.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

typedef struct {
  LiftScenario *scenario;
  LiftTake *take;
  char *log; /* the path of one to render in their place */
  char *path;
  char **options;
  LiftTakeSavedFunc exported;
  GWeakRef owner;
  double miss;
  char *folder, *source; /* temporary */
} Job;

static void end_job(Job *job, const GError *error) {
  g_autoptr(GObject) owner = g_weak_ref_get(&job->owner);
  if (owner)
    job->exported(owner, job->path, job->miss, error);
  else if (error)
    lift_program_say(NULL, error->message);
  if (job->source) {
    g_unlink(job->source);
    g_rmdir(job->folder);
  }
  lift_scenario_unref(job->scenario);
  g_clear_pointer(&job->take, lift_take_free);
  g_weak_ref_clear(&job->owner);
  g_strfreev(job->options);
  g_free(job->log);
  g_free(job->path);
  g_free(job->folder);
  g_free(job->source);
  g_free(job);
  g_application_release(g_application_get_default());
}

/* Under the scenario's own name, which may be all the title that it has. */
static void write_source(void *data, GError **error) {
  Job *job = data;
  const LiftScenario *scenario = job->scenario;
  const char *own = scenario->document.source.path;
  g_autofree char *name = g_path_get_basename(own ? own : "scenario" LIFT_SUFFIX);
  job->folder = g_dir_make_tmp("liftscope-XXXXXX", error);
  if (!job->folder)
    return;
  job->source = g_build_filename(job->folder, name, NULL);
  if (job->take) {
    lift_take_save(job->take, job->source, &job->miss, error);
    return;
  }
  g_autoptr(GRefString) text = lift_links_move(scenario, scenario->root, job->folder, error);
  if (text)
    lift_text_file_write(job->source, text, NULL, error);
}

/* The window has shown the scenario's warnings already. */
static void explain_failure(GBytes *output, GError **error) {
  g_autofree char *last = lift_program_dup_last_words(output);
  lift_fail(error, LIFT_ERROR_FAILED, _("The video was not finished: %s"),
            last ? last : _("the program that renders it was stopped."));
}

static void on_exited(GObject *process, GAsyncResult *result, void *job) {
  g_autoptr(GBytes) output = NULL;
  g_autoptr(GError) error = NULL;
  if (g_subprocess_communicate_finish(G_SUBPROCESS(process), result, NULL, &output, &error) &&
      !g_subprocess_get_successful(G_SUBPROCESS(process)))
    explain_failure(output, &error);
  end_job(job, error);
}

static GSubprocess *start_process(const Job *job, GError **error) {
  g_autofree char *program = lift_installation_find("liftscope");
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, program, "render", job->log ? job->log : job->source, "--output",
                          job->path, NULL);
  g_strv_builder_addv(builder, (const char **)job->options);
  for (int i = 0; lift_plugin_get_path(i); i++)
    g_strv_builder_add_many(builder, "--controller", lift_plugin_get_path(i), NULL);
  const LiftScenario *start = job->take ? job->take->start : job->scenario;
  g_autofree char *law = g_strconcat(
      "--set=vehicle.controller.law=", lift_law_names[start->setup.system.vehicle.controller.law],
      NULL);
  if (lift_plugin_get_path(0))
    g_strv_builder_add(builder, law);
  g_auto(GStrv) arguments = g_strv_builder_end(builder);
  return g_subprocess_newv((const char *const *)arguments, G_SUBPROCESS_FLAGS_STDERR_PIPE, error);
}

static void on_written(void *owner G_GNUC_UNUSED, void *job, const GError *fault) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GSubprocess) process = fault ? NULL : start_process(job, &error);
  if (process)
    g_subprocess_communicate_async(process, NULL, NULL, on_exited, job);
  else
    end_job(job, fault ? fault : error);
}

void lift_render_job_start(void *owner, LiftScenario *scenario, LiftTake *take, const char *log,
                           const char *path, const char *const *options,
                           LiftTakeSavedFunc exported) {
  Job *job = g_new(Job, 1);
  *job = (Job){
      lift_scenario_ref(scenario), take, g_strdup(log), g_strdup(path), g_strdupv((char **)options),
      .exported = exported};
  g_weak_ref_init(&job->owner, owner);
  g_application_hold(g_application_get_default());
  if (log)
    on_written(owner, job, NULL);
  else
    lift_task_start(owner, write_source, on_written, job);
}
