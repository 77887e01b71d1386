#include "base/crew.h"

#include <glib.h>
#include <pthread.h>
#include <sched.h>

typedef struct {
  int next, count;
  LiftWorkFunc work;
  void *data;
} Crew;

/* GLib would count cores that a cluster's scheduler has given to others. */
int lift_crew_count(int wanted) {
  cpu_set_t cores;
  if (wanted > 0)
    return wanted;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                         : (int)g_get_num_processors();
}

static void *work_on(void *data) {
  Crew *crew = data;
  for (int index; (index = g_atomic_int_add(&crew->next, 1)) < crew->count;)
    crew->work(index, crew->data);
  return NULL;
}

void lift_crew_run(int count, int threads, LiftWorkFunc work, void *data) {
  Crew crew = {0, count, work, data};
  int other_count = MAX(MIN(threads, count) - 1, 0);
  g_autofree pthread_t *others = g_new(pthread_t, other_count);
  int started = 0;
  while (started < other_count && pthread_create(&others[started], NULL, work_on, &crew) == 0)
    started++;
  work_on(&crew);
  while (started > 0)
    pthread_join(others[--started], NULL);
}
