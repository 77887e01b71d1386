#include "app/take-task.h"

#include "app/task.h"
#include "edit/take-file.h"

typedef struct {
  LiftTake *take;
  char *path;
  LiftTakeSavedFunc saved;
  double miss;
} Saving;

static void work(void *data, GError **error) {
  Saving *saving = data;
  lift_take_save(saving->take, saving->path, &saving->miss, error);
}

static void end(void *owner, void *data, const GError *error) {
  g_autofree Saving *saving = data;
  if (owner)
    saving->saved(owner, saving->path, saving->miss, error);
  lift_take_free(saving->take);
  g_free(saving->path);
}

void lift_take_task_start(void *owner, LiftTake *take, const char *path, LiftTakeSavedFunc saved) {
  lift_task_start(owner, work, end,
                  g_memdup2(&(Saving){take, g_strdup(path), saved, 0}, sizeof(Saving)));
}
